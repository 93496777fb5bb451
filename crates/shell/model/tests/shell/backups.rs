use game_core::{Game, Seat};
use last_hand::{LastHand, Move};
use midnight_table::MidnightTable;
use shell_model::{
    Day, MAX_BACKUP_BYTES, Profile, Progress, Restored, Settings, Storage, back_up, restore,
};

use crate::browser::{Browser, PlainSave, finish, open, played};
use crate::progress::finish_daily;

const MODES: &[&str] = &[LastHand::MODE, MidnightTable::MODE];

fn having_played(seeds: impl IntoIterator<Item = u64>) -> Browser {
    let browser = Browser::default();
    seeds.into_iter().for_each(|seed| finish::<LastHand>(&mut browser.tab(), seed));
    browser
}

fn file(browser: &Browser, device: &str) -> String {
    back_up(&mut browser.tab(), MODES, device)
}

fn restored(browser: &Browser, file: &str) -> Restored {
    restore(&mut browser.tab(), MODES, file).unwrap()
}

fn matches_played(browser: &Browser) -> u32 {
    Profile::load(&mut browser.tab()).history.tallies_of(LastHand::MODE)[0].matches
}

fn begin(browser: &Browser, save: &PlainSave<LastHand>) {
    let tab = &mut browser.tab();
    open::<LastHand>(tab).0.write(tab, save).unwrap();
}

fn unfinished(browser: &Browser) -> Option<PlainSave<LastHand>> {
    open(&mut browser.tab()).1
}

#[test]
fn everything_travels_to_a_new_device_and_restoring_twice_changes_nothing() {
    let mut old = having_played(1..=3);
    let tab = &mut old.tab();
    finish_daily(tab, 100, 4);
    Profile::update(tab, |it| {
        it.remember_settings(Settings { muted: true, ..Settings::default() });
    });
    old.put("nightcap/midnight-table", Some("{oops"));
    open::<MidnightTable>(tab);
    begin(&old, &played(9, 2));

    let (new, file) = (Browser::default(), file(&old, "old"));
    assert_eq!(restored(&new, &file), Restored { changed: true, matches: 4, left_out: vec![] });
    let (mut ours, mut theirs) = (new.entries(), old.entries());
    for entries in [&mut ours, &mut theirs] {
        entries.remove("nightcap/progress");
    }
    assert_eq!(ours, theirs);
    let progress = Progress::load(&mut new.tab());
    assert_eq!(progress.marks(LastHand::MODE).len(), 4);
    assert!(progress.has_trophy(LastHand::MODE, "played"));
    assert_eq!(progress.dailies(LastHand::MODE).streak(Day(100)), 1);

    let once = new.entries();
    assert_eq!(restored(&new, &file), Restored::default());
    assert_eq!(new.entries(), once);
}

#[test]
fn nothing_already_there_is_lost_even_beyond_fifty_matches() {
    let (phone, laptop) = (having_played(1..=55), having_played(101..=160));
    restored(&phone, &file(&laptop, "laptop"));

    let recent = Profile::load(&mut phone.tab()).history.recent;
    assert_eq!((matches_played(&phone), recent.len()), (115, 100));
    assert!(recent.iter().all(|finished| finished.document(&phone.tab()).is_ok()));
    assert!(recent.is_sorted_by_key(|finished| std::cmp::Reverse(finished.ended_unix_ms)));
}

#[test]
fn no_match_is_counted_twice_however_backups_go_round() {
    let [a, b, c] = [1..=2, 11..=13, 21..=24].map(having_played);
    let early = file(&a, "a");
    restored(&b, &early);
    finish::<LastHand>(&mut a.tab(), 3);
    restored(&c, &file(&b, "b"));
    restored(&c, &file(&a, "a"));
    restored(&a, &file(&c, "c"));
    restored(&b, &file(&a, "a"));
    for browser in [&a, &b, &c] {
        assert!(!restored(browser, &early).changed);
        assert_eq!(matches_played(browser), 10);
    }
}

#[test]
fn an_unfinished_match_only_ever_moves_forward() {
    let (here, there) = (Browser::default(), Browser::default());
    begin(&there, &played(1, 3));
    let file = file(&there, "there");
    for (ours, kept, left_out) in [((1, 1), (1, 3), 0), ((1, 4), (1, 4), 0), ((2, 1), (2, 1), 1)] {
        begin(&here, &played(ours.0, ours.1));
        assert_eq!(restored(&here, &file).left_out.len(), left_out);
        assert_eq!(unfinished(&here), Some(played(kept.0, kept.1)));
    }
    finish::<LastHand>(&mut here.tab(), 1);
    restored(&here, &file);
    assert_eq!(unfinished(&here), None);
}

#[test]
fn a_match_that_has_gone_another_way_here_stays_as_it_is() {
    let (here, there) = (Browser::default(), Browser::default());
    begin(&there, &played(1, 3));
    let mut ours = played::<LastHand>(1, 0);
    ours.played.play(Seat::PLAYER, Move::Pass, &mut |_, _| {}).unwrap();
    begin(&here, &ours);
    assert_eq!(restored(&here, &file(&there, "there")).left_out, [LastHand::MODE]);
    assert_eq!(unfinished(&here), Some(ours));
}

#[test]
fn a_match_that_travelled_unfinished_counts_once_wherever_it_ends() {
    let (a, b) = (Browser::default(), Browser::default());
    begin(&a, &played(1, 2));
    let midway = file(&a, "a");
    restored(&b, &midway);
    for browser in [&a, &b] {
        finish::<LastHand>(&mut browser.tab(), 1);
    }
    restored(&a, &file(&b, "b"));
    assert_eq!(matches_played(&a), 1);

    (2..=60).for_each(|seed| finish::<LastHand>(&mut a.tab(), seed));
    restored(&a, &midway);
    assert_eq!((matches_played(&a), unfinished(&a)), (60, None));
}

#[test]
fn a_backup_brings_back_the_tallies_of_a_profile_that_was_lost() {
    let (mut here, file) = (Browser::default(), file(&having_played(1..=3), "there"));
    restored(&here, &file);
    here.put("nightcap/profile", Some("{oops"));
    restored(&here, &file);
    assert_eq!(matches_played(&here), 3);
}

#[test]
fn a_backup_that_an_editor_has_saved_restores_the_same() {
    let text = file(&having_played([1]), "old");
    let pretty = format!("{:#}\r\n", text.parse::<serde_json::Value>().unwrap());
    assert_eq!(restored(&Browser::default(), &pretty).matches, 1);
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let good = file(&having_played([1]), "old");
    let files = [
        (" ".repeat(MAX_BACKUP_BYTES as usize + 1), "larger than the limit of 20 MB"),
        (String::new(), "it is empty"),
        (good[..good.len() / 2].to_owned(), "cut off"),
        ("Dear diary".to_owned(), "not valid JSON"),
        ("[1]".to_owned(), "not a Nightcap backup"),
        (played::<LastHand>(1, 1).played.record().to_text(), "a single match"),
        (good.replacen(r#""version":2"#, r#""version":9"#, 1), "newer Nightcap"),
        (good.replace(r#""matches":1"#, r#""matches":-1"#), "“matches” is missing or damaged"),
        (good.replace(r#""records""#, r#""recrods""#), "“records” is missing or damaged"),
    ];
    let here = having_played([2]);
    let before = here.entries();
    for (text, cause) in files {
        let message = restore(&mut here.tab(), MODES, &text).unwrap_err().to_string();
        assert!(message.contains(cause), "expected “{cause}” in “{message}”");
    }
    assert_eq!(here.entries(), before);
}
