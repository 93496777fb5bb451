use game_core::{Bot, Game, Seat};
use last_hand::LastHand;
use midnight_table::MidnightTable;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use shell_model::{Day, LastMode, Motion, Pace, Profile, SaveSlot, Settings, Storage, Superseded};

use crate::browser::{Browser, PlainSave, open, played};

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
            daily: Some(Day(20_812)),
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
fn a_damaged_profile_and_a_damaged_shelf_are_both_kept() {
    let mut browser = Browser::holding("nightcap/profile", r#"{"version":1,"history":7}"#);
    browser.put("nightcap/set-aside", Some("[{"));
    let muted = Settings { muted: true, ..Settings::default() };
    Profile::update(&mut browser.tab(), |profile| profile.remember_settings(muted));

    let kept: Vec<_> = browser.tab().set_aside().into_iter().map(|item| item.text).collect();
    assert_eq!(kept, ["[{", r#"{"version":1,"history":7}"#]);
    assert_eq!(Profile::load(&mut browser.tab()).settings(), muted);
}

#[test]
fn one_bad_setting_costs_only_itself() {
    let text = include_str!("../fixtures/v1/profile.json").replace(r#""40""#, r#""loud""#);
    let mut tab = Browser::holding("nightcap/profile", &text).tab();
    let profile = Profile::load(&mut tab);
    assert_eq!(profile.settings(), Settings { motion: Motion::Reduced, ..Settings::default() });
    assert_eq!((profile.history.recent.len(), tab.set_aside()), (2, vec![]));
}

#[test]
fn a_daily_saved_without_its_date_gets_it_from_its_seed() {
    let day = Day(20_812);
    let save = PlainSave { daily: Some(day), ..played::<LastHand>(day.seed("last-hand").0, 1) };
    assert_eq!(SaveSlot::daily_in(&saved(&save).tab(), "last-hand"), Some(day));
    let undated = saved(&save).get(KEY).unwrap().replace(r#""day":20812,"#, "");
    assert!(!undated.contains(r#""day""#));
    assert_eq!(open(&mut Browser::holding(KEY, &undated).tab()).1, Some(save));
}

#[test]
fn an_address_of_several_modes_resumes_the_tabs_last_and_else_any_with_a_match() {
    let modes = ["midnight-table", "after-hours"];
    let (mut browser, mut tab) = (Browser::default(), Browser::default().tab());
    assert_eq!(LastMode::to_resume(&modes, &tab, &browser.tab()), None);
    browser.put("nightcap/after-hours", Some("{}"));
    assert_eq!(LastMode::to_resume(&modes, &tab, &browser.tab()), Some("after-hours"));
    browser.put("nightcap/midnight-table", Some("{}"));
    assert_eq!(LastMode::to_resume(&modes, &tab, &browser.tab()), Some("midnight-table"));
    LastMode::set(&mut tab, "after-hours");
    assert_eq!(LastMode::to_resume(&modes, &tab, &browser.tab()), Some("after-hours"));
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
    assert_eq!(behind_slot.finish(&mut behind, &over, 0), Err(Superseded));
    assert_eq!(open(&mut behind).1, Some(further));
    assert_eq!(Profile::load(&mut behind).history.recent, []);
}

#[test]
fn finishing_moves_a_match_from_its_slot_to_the_history() {
    let over = played::<LastHand>(1, u32::MAX);
    let mut tab = saved(&over).tab();
    open::<LastHand>(&mut tab).0.finish(&mut tab, &over, 5).unwrap();
    assert_eq!(open::<LastHand>(&mut tab).1, None);
    assert_eq!(Profile::load(&mut tab).history.recent[0].id, over.id);
}

#[test]
fn a_decided_match_counts_when_it_is_replaced_and_an_open_one_does_not() {
    let counted = |save: &PlainSave<MidnightTable>| {
        let mut tab = saved(save).tab();
        SaveSlot::settle::<MidnightTable, (), ()>(&mut tab, 0);
        Profile::load(&mut tab).history.recent.len()
    };
    let mut after_one_round = (0..).map(|seed| played::<MidnightTable>(seed, 1));
    let watching = after_one_round.find(|save| !save.played.game().view(Seat::PLAYER).is_alive());
    assert_eq!(counted(&played(1, u32::MAX)), 1);
    assert_eq!(counted(&watching.unwrap()), 1);
    assert_eq!(counted(&played(1, 0)), 0);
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
    let save = played::<LastHand>(1, 3);
    assert_eq!(save.shown_round(), 1);
    assert_eq!(PlainSave { shown: usize::MAX, ..save }.shown_round(), 4);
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
