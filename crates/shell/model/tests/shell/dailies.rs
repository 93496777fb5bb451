use last_hand::LastHand;
use shell_model::{End, Go, Store, Unfinished, UtcDay, make_way};

use crate::browser::{Browser, MODE, credit, daily, duel, end, played, write};

fn go(tab: &mut Store, day: u32, today: u32) -> Go {
    Unfinished::go_at(tab, MODE, UtcDay(day), UtcDay(today))
}

fn result(tab: &mut Store, day: u32) -> Option<End> {
    tab.ledger().dailies(MODE).on(UtcDay(day)).map(|result| result.end)
}

#[test]
fn a_daily_counts_once_and_for_the_date_on_which_it_was_begun() {
    let browser = Browser::default();
    let tab = &mut browser.tab();
    assert_eq!(go(tab, 100, 100), Go::Counts);
    end(tab, &daily(duel("first", false), 100, 100), UtcDay(101).start_unix_ms());
    assert_eq!(go(tab, 100, 100), Go::Practice);
    end(tab, &daily(duel("second", true), 100, 100), 0);

    assert_eq!([100, 101].map(|day| result(tab, day)), [Some(End::Lost), None]);
    assert_eq!((browser.totals(MODE), tab.ledger().marks(MODE).len()), ([1, 0, 0, 0], 1));
}

#[test]
fn a_daily_played_early_makes_that_days_go_practice() {
    let browser = Browser::default();
    let tab = &mut browser.tab();
    assert_eq!(go(tab, 101, 100), Go::Practice);
    write(tab, &daily(played(1, 1), 101, 100));
    assert_eq!(go(tab, 101, 101), Go::Practice);
    end(tab, &daily(played(1, u32::MAX), 101, 100), 1);
    assert_eq!(go(tab, 101, 101), Go::Practice);
    end(tab, &daily(duel("rehearsed", true), 101, 101), 2);

    assert_eq!((result(tab, 101), browser.totals(MODE)[0]), (None, 0));
    assert!(tab.ledger().marks(MODE).is_empty());
}

#[test]
fn a_daily_played_late_is_an_ordinary_match() {
    let browser = Browser::default();
    let tab = &mut browser.tab();
    assert_eq!(go(tab, 99, 100), Go::Late);
    end(tab, &daily(duel("late", true), 99, 100), 1);
    assert_eq!((result(tab, 99), browser.totals(MODE)[0]), (None, 1));
}

#[test]
fn a_daily_under_way_outlasts_other_matches_and_midnight() {
    let tab = &mut Browser::default().tab();
    write(tab, &daily(played(1, 1), 100, 100));
    write(tab, &played::<LastHand>(2, 1));
    make_way::<LastHand, (), ()>(
        tab,
        Some(UtcDay(101)),
        game_core::Match::play_opponents,
        credit,
        0,
    );
    let to_resume =
        |tab: &mut Store, today| Some(Unfinished::to_resume(tab, MODE, UtcDay(today))?.id);
    assert_eq!(to_resume(tab, 100).as_deref(), Some("2"));

    make_way::<LastHand, (), ()>(tab, None, game_core::Match::play_opponents, credit, 0);
    assert_eq!([101, 102].map(|today| to_resume(tab, today)), [Some("1".into()), None]);
    assert_eq!(go(tab, 100, 102), Go::Counts);
}

#[test]
fn of_too_many_dailies_under_way_the_oldest_is_put_down_and_gets_no_second_go() {
    let tab = &mut Browser::default().tab();
    for day in 100..=110 {
        make_way::<LastHand, (), ()>(
            tab,
            Some(UtcDay(day)),
            game_core::Match::play_opponents,
            credit,
            0,
        );
        write(tab, &daily(played(day.into(), 0), day, 100));
    }
    assert_eq!(Unfinished::all(tab, MODE).len(), 10);
    assert_eq!((go(tab, 100, 100), tab.ledger().marks(MODE).len()), (Go::Practice, 1));
}

#[test]
fn a_streak_waits_for_todays_daily_and_ends_with_a_missed_one() {
    let tab = &mut Browser::default().tab();
    for day in [97, 99, 100] {
        end(tab, &daily(duel(day, true), day, day), day.into());
    }
    let dailies = tab.ledger().dailies(MODE);
    assert_eq!([100, 101, 102].map(|today| dailies.streak(UtcDay(today))), [2, 2, 0]);
}

#[test]
fn the_time_to_the_next_daily_never_reads_zero() {
    let midnight = UtcDay(100).start_unix_ms();
    let before =
        [1, 59 * 60_000 + 1, 312 * 60_000, 0].map(|ms| UtcDay::time_to_next(midnight - ms));
    assert_eq!(before, ["1 min", "1 h", "5 h 12 min", "24 h"]);
}

#[test]
fn only_a_real_date_in_full_is_read() {
    assert_eq!("2027-01-01".parse(), Ok(UtcDay::at(1_798_761_600_000)));
    for text in ["1970-01-01", "2028-02-29", "9999-12-31"] {
        assert_eq!(text.parse::<UtcDay>().unwrap().to_string(), text);
    }
    for text in ["", "1969-12-31", "2027-02-29", "2027-1-1", "+2027-01-01", "today"] {
        assert!(text.parse::<UtcDay>().is_err(), "{text}");
    }
}
