use game_core::{Game, Seat};
use last_hand::{LastHand, Move};
use midnight_table::MidnightTable;
use shell_model::{
    End, KeptRecord, MAX_BACKUP_BYTES, Preferences, Restored, Settings, Storage, UtcDay, latest,
    restore,
};

use crate::browser::{
    Browser, MODE, MODES, PlainSave, daily, duel, end, finish, open, played, write,
};

fn having_played(seeds: impl IntoIterator<Item = u64>) -> Browser {
    let browser = Browser::default();
    seeds.into_iter().for_each(|seed| finish::<LastHand>(&mut browser.tab(), seed));
    browser
}

fn begin(browser: &Browser, save: &PlainSave<LastHand>) {
    write(&mut browser.tab(), save);
}

fn unfinished(browser: &Browser) -> Option<PlainSave<LastHand>> {
    open(&mut browser.tab()).1
}

#[test]
fn everything_travels_to_a_new_device_and_restoring_twice_changes_nothing() {
    let mut old = having_played(1..=3);
    let tab = &mut old.tab();
    end(tab, &daily(duel(4, true), 100, 100), 4);
    write(tab, &daily(played(5, 1), 101, 101));
    Preferences::update(tab, |it| {
        it.remember_settings(Settings { muted: true, ..Settings::default() });
        it.tips_off = true;
    });
    old.put("nightcap/midnight-table", Some("{oops"));
    open::<MidnightTable>(tab);
    begin(&old, &played(9, 2));

    let (new, file) = (Browser::default(), old.backup());
    assert_eq!(new.restore(&file), Restored { changed: true, matches: 4, ..Restored::default() });
    assert_eq!(new.entries(), old.entries());
    assert_eq!(new.restore(&file), Restored::default());
    assert_eq!(new.entries(), old.entries());
}

#[test]
fn nothing_already_there_is_lost_even_beyond_fifty_matches() {
    let (phone, laptop) = (having_played(1..=55), having_played(101..=160));
    phone.restore(&laptop.backup());

    let mut tab = phone.tab();
    let latest = latest(&mut tab);
    assert_eq!((phone.totals(MODE)[0], latest.len()), (115, 100));
    assert!(latest.iter().all(|it| KeptRecord::open(&phone.tab(), it.id).is_ok()));
    assert!(latest.is_sorted_by_key(|it| std::cmp::Reverse(it.unix_ms)));
}

#[test]
fn a_loss_in_another_browser_ends_a_streak() {
    let (here, there) = (Browser::default(), Browser::default());
    (1..=2).for_each(|time| end(&mut here.tab(), &duel(time, true), time));
    there.restore(&here.backup());
    end(&mut there.tab(), &duel(3, false), 3);
    here.restore(&there.backup());
    end(&mut here.tab(), &duel(4, true), 4);
    assert_eq!(here.totals(MODE), [4, 3, 1, 2]);
}

#[test]
fn a_daily_played_in_two_browsers_has_its_first_result_only() {
    let (here, there) = (Browser::default(), Browser::default());
    end(&mut there.tab(), &daily(duel(1, false), 100, 100), 1);
    end(&mut here.tab(), &daily(duel(2, true), 100, 100), 2);
    here.restore(&there.backup());
    assert_eq!(here.totals(MODE), [1, 0, 0, 0]);
    assert_eq!(here.tab().ledger().dailies(MODE).on(UtcDay(100)).unwrap().end, End::Lost);
}

#[test]
fn an_unfinished_match_only_ever_moves_forward() {
    let (here, there) = (Browser::default(), Browser::default());
    begin(&there, &played(1, 3));
    let file = there.backup();
    for (ours, kept, left_out) in [((1, 1), (1, 3), 0), ((1, 4), (1, 4), 0), ((2, 1), (2, 1), 1)] {
        begin(&here, &played(ours.0, ours.1));
        assert_eq!(here.restore(&file).left_out.len(), left_out);
        assert_eq!(unfinished(&here), Some(played(kept.0, kept.1)));
    }
    finish::<LastHand>(&mut here.tab(), 1);
    here.restore(&file);
    assert_eq!(unfinished(&here), None);
}

#[test]
fn a_match_that_has_gone_another_way_here_stays_as_it_is() {
    let (here, there) = (Browser::default(), Browser::default());
    begin(&there, &played(1, 3));
    let mut ours = played::<LastHand>(1, 0);
    ours.played.play(Seat::PLAYER, Move::Pass, &mut |_, _| {}).unwrap();
    begin(&here, &ours);
    assert_eq!(here.restore(&there.backup()).left_out, [LastHand::MODE]);
    assert_eq!(unfinished(&here), Some(ours));
}

#[test]
fn a_match_that_was_finished_elsewhere_is_no_longer_offered() {
    let (here, there) = (Browser::default(), Browser::default());
    begin(&here, &played(1, 2));
    there.restore(&here.backup());
    finish::<LastHand>(&mut there.tab(), 1);
    assert_eq!(here.restore(&there.backup()).ended_elsewhere, [LastHand::MODE]);
    assert_eq!((here.totals(MODE)[0], unfinished(&here)), (1, None));
}

#[test]
fn a_restore_that_the_storage_refuses_says_so_and_a_second_try_brings_the_rest() {
    let (here, file) = (having_played([1]), having_played([2]).backup());
    here.set_full(true);
    let tab = &mut here.tab();
    for _ in 0..2 {
        assert!(restore(tab, MODES, &file).unwrap().refused);
    }
    assert!(KeptRecord::open(&here.tab(), "2").is_err());

    here.set_full(false);
    assert_eq!(here.restore(&file), Restored { changed: true, ..Restored::default() });
    assert_eq!((latest(&mut here.tab()).len(), here.totals(MODE)[0]), (2, 2));
}

#[test]
fn a_backup_that_an_editor_has_saved_restores_the_same() {
    let text = having_played([1]).backup();
    let pretty = format!("{:#}\r\n", text.parse::<serde_json::Value>().unwrap());
    assert_eq!(Browser::default().restore(&pretty).matches, 1);
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let good = having_played([1]).backup();
    let older = include_str!("../fixtures/v2/backup.json");
    let files = [
        (" ".repeat(MAX_BACKUP_BYTES as usize + 1), "larger than the limit of 20 MB"),
        (String::new(), "it is empty"),
        (good[..good.len() / 2].to_owned(), "cut off"),
        ("Dear diary".to_owned(), "not valid JSON"),
        ("[1]".to_owned(), "not a Nightcap backup"),
        (played::<LastHand>(1, 1).played.record().to_text(), "a single match"),
        (good.replacen(r#""version":3"#, r#""version":9"#, 1), "newer Nightcap"),
        (good.replace(r#""entries""#, r#""entires""#), "“entries” is missing or damaged"),
        (older.replace(r#""matches":1"#, r#""matches":-1"#), "“history” is missing or damaged"),
        (older.replace(r#""records""#, r#""recrods""#), "“records” is missing or damaged"),
    ];
    let here = having_played([2]);
    let before = here.entries();
    for (text, cause) in files {
        let message = restore(&mut here.tab(), MODES, &text).unwrap_err().to_string();
        assert!(message.contains(cause), "expected “{cause}” in “{message}”");
    }
    assert_eq!(here.entries(), before);
}
