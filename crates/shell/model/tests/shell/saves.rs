use game_core::{Bot, Game};
use last_hand::LastHand;
use midnight_table::MidnightTable;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::json;
use shell_model::{
    Daily, Motion, Pace, Playback, Preferences, Settings, Storage, Superseded, Unfinished, UtcDay,
    is_behind, latest, tidy_saves, upgrade,
};

use crate::browser::{Browser, MODE, PlainSave, credit, daily, end, open, played};

const KEY: &str = "nightcap/last-hand";

fn saved<G: Game>(save: &PlainSave<G>) -> Browser {
    let browser = Browser::default();
    let mut tab = browser.tab();
    open::<G>(&mut tab).0.write(&mut tab, save).unwrap();
    browser
}

fn saved_text() -> String {
    saved(&played::<LastHand>(1, 2)).get(KEY).unwrap()
}

#[test]
fn a_save_comes_back_whole_on_the_next_visit() {
    fn check<G: Bot>() {
        let save = PlainSave {
            daily: Some(Daily { day: UtcDay(20_812), begun: UtcDay(20_811) }),
            pace: Some(Pace::Fast),
            ..played::<G>(u64::MAX, 1)
        };
        assert_eq!(open(&mut saved(&save).tab()).1, Some(save));
    }
    check::<LastHand>();
    check::<MidnightTable>();
}

#[test]
fn a_save_that_cannot_be_read_is_set_aside_with_its_cause() {
    let good = saved_text();
    let cases = [
        (good[..good.len() / 2].to_owned(), "cut off"),
        (good.replace(r#""version":3"#, r#""version":99"#), "newer Nightcap"),
        (good.replacen(r#""seat":0"#, r#""seat":1"#, 1), "move 1 is wrong"),
        (good.replace(r#""shown":3"#, r#""shown":-3"#), "“shown”"),
        ("[1,2]".to_owned(), "“version”"),
    ];
    for (text, cause) in cases {
        let browser = Browser::holding(KEY, &text);
        let mut tab = browser.tab();
        let (mut slot, save) = open::<LastHand>(&mut tab);
        assert_eq!(save, None);
        assert_eq!(tab.take_newly_set_aside().len(), 1);

        slot.write(&mut tab, &played::<LastHand>(2, 1)).unwrap();
        let [kept] = &browser.tab().set_aside()[..] else { panic!("one save is set aside") };
        assert_eq!(kept.text, text);
        assert!(kept.cause.contains(cause), "{}", kept.cause);
    }
}

#[test]
fn a_damaged_save_that_cannot_be_copied_is_never_overwritten() {
    let browser = Browser::holding(KEY, "{oops");
    browser.set_full(true);
    let mut tab = browser.tab();
    let (mut slot, _) = open::<LastHand>(&mut tab);
    let save = played::<LastHand>(2, 1);
    slot.write(&mut tab, &save).unwrap();

    assert_eq!(browser.get(KEY).unwrap(), "{oops");
    assert_eq!(tab.set_aside()[0].text, "{oops");
    assert_eq!(open(&mut tab).1, Some(save));
}

#[test]
fn damaged_preferences_and_a_damaged_shelf_are_both_kept() {
    let mut browser = Browser::holding("nightcap/preferences", r#"{"version":3,"choices":7}"#);
    browser.put("nightcap/set-aside", Some("[{"));
    let muted = Settings { muted: true, ..Settings::default() };
    Preferences::update(&mut browser.tab(), |it| it.remember_settings(muted));

    let kept: Vec<_> = browser.tab().set_aside().into_iter().map(|item| item.text).collect();
    assert_eq!(kept, ["[{", r#"{"version":3,"choices":7}"#]);
    assert_eq!(Preferences::load(&mut browser.tab()).settings(), muted);
}

#[test]
fn one_bad_setting_costs_only_itself() {
    let text = include_str!("../fixtures/v1/profile.json").replace(r#""40""#, r#""loud""#);
    let mut tab = Browser::holding("nightcap/profile", &text).tab();
    upgrade(&mut tab);
    let settings = Preferences::load(&mut tab).settings();
    assert_eq!(settings, Settings { motion: Motion::Reduced, ..Settings::default() });
    assert_eq!((tab.ledger().totals(MODE)[0].wins, tab.set_aside()), (1, vec![]));
}

#[test]
fn a_daily_saved_without_its_date_gets_it_from_its_seed_and_moves_to_its_own_slot() {
    let day = UtcDay(20_812);
    let save = daily(played(day.seed(MODE).0, 1), day.0, day.0);
    let mut older: serde_json::Value = saved(&save).get(KEY).unwrap().parse().unwrap();
    older.as_object_mut().unwrap().retain(|key, _| !["day", "begun", "how_far"].contains(&&**key));
    let tab = &mut Browser::holding(KEY, &older.to_string()).tab();
    tidy_saves::<LastHand, (), ()>(tab, |round| round.to_string());
    let [moved] = &Unfinished::all(tab, MODE)[..] else { panic!("there is one save") };
    assert_eq!((&*moved.slot, moved.daily), ("last-hand/daily/2026-12-25", save.daily));
}

#[test]
fn a_save_that_was_set_aside_as_newer_comes_back_once_its_slot_is_free() {
    let mut browser = saved(&played::<LastHand>(2, 1));
    let shelf = json!([{ "name": MODE, "cause": "it is newer", "text": saved_text() }]);
    browser.put("nightcap/set-aside", Some(&shelf.to_string()));
    let tab = &mut browser.tab();
    tidy_saves::<LastHand, (), ()>(tab, |round| round.to_string());
    assert_eq!(tab.set_aside()[0].cause, "another is under way in its place");

    end(tab, &played::<LastHand>(2, u32::MAX), 0);
    assert!(is_behind(tab, MODE));
    tidy_saves::<LastHand, (), ()>(tab, |round| round.to_string());
    assert_eq!((open::<LastHand>(tab).1.unwrap().id, tab.set_aside()), ("1".into(), vec![]));
}

#[test]
fn with_storage_full_the_match_lasts_for_the_visit_and_is_stored_once_there_is_room() {
    let browser = Browser::default();
    browser.set_full(true);
    let mut tab = browser.tab();
    let (mut slot, _) = open::<LastHand>(&mut tab);
    let save = played::<LastHand>(1, 1);
    slot.write(&mut tab, &save).unwrap();
    assert!(tab.write_failed());
    assert_eq!(open(&mut tab).1.as_ref(), Some(&save));

    browser.set_full(false);
    slot.write(&mut tab, &save).unwrap();
    assert_eq!(open(&mut browser.tab()).1, Some(save));
}

#[test]
fn a_tab_that_has_fallen_behind_can_neither_write_nor_finish() {
    let browser = saved(&played::<LastHand>(1, 1));
    let (mut ahead, mut behind) = (browser.tab(), browser.tab());
    let (mut ahead_slot, _) = open::<LastHand>(&mut ahead);
    let (mut behind_slot, stale) = open::<LastHand>(&mut behind);
    let further = played::<LastHand>(1, 2);
    ahead_slot.write(&mut ahead, &further).unwrap();

    assert_eq!(behind_slot.write(&mut behind, &stale.unwrap()), Err(Superseded));
    let over = played::<LastHand>(1, u32::MAX);
    assert_eq!(behind_slot.finish(&mut behind, &over, credit, 0), Err(Superseded));
    assert_eq!(open(&mut behind).1, Some(further));
    assert!(!behind.ledger().has_played(MODE));
}

#[test]
fn finishing_moves_a_match_from_its_slot_to_the_ledger() {
    let over = played::<LastHand>(1, u32::MAX);
    let mut tab = saved(&over).tab();
    open::<LastHand>(&mut tab).0.finish(&mut tab, &over, credit, 5).unwrap();
    assert_eq!(open::<LastHand>(&mut tab).1, None);
    assert_eq!(latest(&mut tab)[0].id, over.id);
}

#[test]
fn a_tab_that_could_not_save_does_not_later_overwrite_another() {
    let browser = Browser::default();
    let (mut unlucky, mut other) = (browser.tab(), browser.tab());
    let (mut slot, _) = open::<LastHand>(&mut unlucky);
    browser.set_full(true);
    slot.write(&mut unlucky, &played::<LastHand>(1, 1)).unwrap();

    browser.set_full(false);
    open::<LastHand>(&mut other).0.write(&mut other, &played::<LastHand>(2, 1)).unwrap();
    assert_eq!(slot.write(&mut unlucky, &played::<LastHand>(1, 2)), Err(Superseded));
}

#[test]
fn the_shown_round_does_not_run_ahead_of_the_screen() {
    let round =
        |shown| Playback::open(PlainSave { shown, ..played::<LastHand>(1, 3) }).0.shown_round();
    assert_eq!([3, usize::MAX].map(round), [1, 4]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_save_opens_or_is_kept(at: Index, cut in 0..12_usize, junk in "[ -~]{0,4}") {
        let mut text = saved_text();
        let start = at.index(text.len());
        text.replace_range(start..text.len().min(start + cut), &junk);

        let mut tab = Browser::holding(KEY, &text).tab();
        let opened = open::<LastHand>(&mut tab).1.is_some();
        let kept = tab.set_aside().iter().any(|item| item.text == text);
        prop_assert_ne!(opened, kept);
    }
}
