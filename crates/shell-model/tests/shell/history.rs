use last_hand::LastHand;
use midnight_table::MidnightTable;
use shell_model::{Finished, History};
use table::Record;

use crate::browser::played;

fn last_hand(seed: u64, won: bool) -> Finished {
    let mut finished = Finished::of(&played::<LastHand>(seed, u32::MAX), seed);
    finished.won = won;
    finished
}

fn figures(history: &History, game: &str) -> Vec<(String, [u32; 4])> {
    let tallies = history.tallies_of(game).into_iter();
    tallies.map(|t| (t.group.clone(), [t.matches, t.wins, t.streak, t.best_streak])).collect()
}

#[test]
fn a_loss_ends_a_streak_and_the_best_one_stays() {
    let mut history = History::default();
    for (seed, won) in (1..).zip([true, true, true, false, true]) {
        history.add(last_hand(seed, won));
    }
    let expected = [("all".to_owned(), [5, 4, 1, 3]), ("casual".to_owned(), [5, 4, 1, 3])];
    assert_eq!(figures(&history, "last-hand"), expected);
    assert_eq!(figures(&history, "midnight-table"), []);
}

#[test]
fn a_match_is_counted_once() {
    let mut history = History::default();
    history.add(last_hand(1, true));
    history.add(last_hand(1, true));
    assert_eq!(figures(&history, "last-hand")[0].1, [1, 1, 1, 1]);
}

#[test]
fn roles_have_tallies_that_add_up_to_the_whole() {
    let mut history = History::default();
    for seed in 0..40 {
        history.add(Finished::of(&played::<MidnightTable>(seed, u32::MAX), 0));
    }
    let tallies = figures(&history, "midnight-table");
    let mut roles: Vec<_> = tallies[2..].iter().map(|(role, _)| role.as_str()).collect();
    roles.sort_unstable();
    assert_eq!(roles, ["detective", "doctor", "mafia", "townsperson"]);
    assert_eq!(tallies[2..].iter().map(|(_, figures)| figures[0]).sum::<u32>(), 40);
}

#[test]
fn the_last_fifty_matches_stay_whole_and_totals_outlive_them() {
    let mut history = History::default();
    for seed in 1..=60 {
        history.add(last_hand(seed, true));
    }
    assert_eq!(history.recent.len(), 50);
    assert_eq!(figures(&history, "last-hand")[0].1[0], 60);
    let oldest = Record::read(&history.recent[49].document().unwrap()).unwrap();
    assert_eq!(&oldest, played::<LastHand>(11, u32::MAX).played.record());
}
