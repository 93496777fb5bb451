use game_core::{Game, Match};
use last_hand::LastHand;
use shell_model::{Credit, Day, Profile, Progress, Store, Tip};

use crate::browser::{Browser, PlainSave, finish, open, played};

const MODE: &str = LastHand::MODE;

pub fn credit(played: &Match<LastHand>) -> Credit {
    let seed = played.record().seed;
    Credit {
        trophies: vec!["played"],
        marks: vec![format!("seed/{seed}")],
        summary: format!("on {seed}"),
    }
}

pub fn finish_daily(tab: &mut Store, begun: u32, seed: u64) {
    let save = PlainSave { daily: Some(Day(begun)), ..played::<LastHand>(seed, u32::MAX) };
    open::<LastHand>(tab).0.finish(tab, &save, Day(begun + 1).start_unix_ms()).unwrap();
    Progress::catch_up(tab, credit);
}

#[test]
fn matches_already_kept_earn_their_trophies_and_the_oldest_is_first() {
    let tab = &mut Browser::default().tab();
    (1..=3).for_each(|seed| finish::<LastHand>(tab, seed));
    assert!(!Progress::load(tab).has_trophy(MODE, "played"));

    Progress::catch_up(tab, credit);
    let progress = Progress::load(tab);
    assert!(progress.has_trophy(MODE, "played"));
    assert_eq!(["1", "2", "3"].map(|id| progress.trophies_of(id).len()), [1, 0, 0]);
    assert_eq!(progress.summary_of("2"), "on 2");
    assert!(!progress.is_behind(MODE, &Profile::load(tab).history.recent));
}

#[test]
fn trophies_and_marks_outlive_the_matches_that_earned_them() {
    let tab = &mut Browser::default().tab();
    for seed in 1..=55 {
        finish::<LastHand>(tab, seed);
        Progress::catch_up(tab, credit);
    }
    let progress = Progress::load(tab);
    assert_eq!((progress.marks(MODE).len(), progress.trophies_of("1")), (55, &[][..]));
    assert!(progress.has_trophy(MODE, "played"));
}

#[test]
fn a_daily_counts_once_and_for_the_date_on_which_it_was_begun() {
    let tab = &mut Browser::default().tab();
    finish_daily(tab, 100, 1);
    finish_daily(tab, 100, 2);

    let dailies = Progress::load(tab).dailies(MODE);
    assert_eq!(
        (dailies.on(Day(100)).unwrap().summary.as_str(), dailies.on(Day(101))),
        ("on 1", None)
    );
    assert_eq!(Profile::load(tab).history.tallies_of(MODE)[0].matches, 1);
}

#[test]
fn a_daily_kept_without_a_date_counts_for_that_of_its_seed() {
    let tab = &mut Browser::default().tab();
    finish::<LastHand>(tab, Day(20_812).seed(MODE).0);
    Profile::update(tab, |profile| profile.history.recent[0].daily = true);
    Progress::catch_up(tab, credit);
    assert_eq!(Progress::load(tab).dailies(MODE).streak(Day(20_812)), 1);
}

#[test]
fn a_streak_waits_for_todays_daily_and_ends_with_a_missed_one() {
    let tab = &mut Browser::default().tab();
    for day in [97, 99, 100] {
        finish_daily(tab, day, day.into());
    }
    let dailies = Progress::load(tab).dailies(MODE);
    assert_eq!([100, 101, 102].map(|today| dailies.streak(Day(today))), [2, 2, 0]);
}

#[test]
fn each_tip_is_given_once_and_none_when_they_are_off() {
    let tips = [Tip::new("trap", "Mind the trap."), Tip::new("tell", "Watch the tell.")];
    let mut progress = Progress::default();
    assert_eq!(progress.next_tip(&tips), Some(&tips[0]));
    progress.mark_tip_given("trap");
    assert_eq!(progress.next_tip(&tips), Some(&tips[1]));
    progress.tips_off = true;
    assert_eq!(progress.next_tip(&tips), None);
}

#[test]
fn the_time_to_the_next_daily_never_reads_zero() {
    let midnight = Day(100).start_unix_ms();
    let before = [1, 59 * 60_000 + 1, 312 * 60_000, 0].map(|ms| Day::time_to_next(midnight - ms));
    assert_eq!(before, ["1 min", "1 h", "5 h 12 min", "24 h"]);
}
