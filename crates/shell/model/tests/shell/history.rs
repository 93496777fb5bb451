use game_core::{Game, Record, Seat};
use last_hand::LastHand;
use midnight_table::MidnightTable;
use shell_model::{Profile, Store};

use crate::browser::{Browser, finish, played};

/// The seeds of LAST HAND duels that the player wins, or loses.
fn duels(won: bool) -> impl Iterator<Item = u64> {
    let winners = |seed| played::<LastHand>(seed, u32::MAX).played.game().winners();
    (0..).filter(move |&seed| winners(seed).contains(Seat::PLAYER) == won)
}

fn figures(tab: &mut Store, game: &str) -> Vec<(String, [u32; 4])> {
    let history = Profile::load(tab).history;
    let tallies = history.tallies_of(game).into_iter();
    tallies.map(|t| (t.group.clone(), [t.matches, t.wins, t.streak, t.best_streak])).collect()
}

#[test]
fn a_loss_ends_a_streak_and_the_best_one_stays() {
    let tab = &mut Browser::default().tab();
    for seed in duels(true).take(3).chain(duels(false).take(1)).chain(duels(true).nth(3)) {
        finish::<LastHand>(tab, seed);
    }
    let expected = [("all".to_owned(), [5, 4, 1, 3]), ("casual".to_owned(), [5, 4, 1, 3])];
    assert_eq!(figures(tab, "last-hand"), expected);
    assert_eq!(figures(tab, "midnight-table"), []);
}

#[test]
fn a_match_is_counted_once() {
    let tab = &mut Browser::default().tab();
    finish::<LastHand>(tab, 1);
    finish::<LastHand>(tab, 1);
    assert_eq!(figures(tab, "last-hand")[0].1[0], 1);
}

#[test]
fn roles_have_tallies_that_add_up_to_the_whole() {
    let tab = &mut Browser::default().tab();
    (0..40).for_each(|seed| finish::<MidnightTable>(tab, seed));
    let tallies = figures(tab, "midnight-table");
    let mut roles: Vec<_> = tallies[2..].iter().map(|(role, _)| role.as_str()).collect();
    roles.sort_unstable();
    assert_eq!(roles, ["detective", "doctor", "mafia", "townsperson"]);
    assert_eq!(tallies[2..].iter().map(|(_, figures)| figures[0]).sum::<u32>(), 40);
}

#[test]
fn the_last_fifty_matches_stay_whole_and_totals_outlive_them() {
    let tab = &mut Browser::default().tab();
    (1..=10).for_each(|seed| finish::<LastHand>(tab, seed));
    let tenth = Profile::load(tab).history.recent.remove(0);
    (11..=60).for_each(|seed| finish::<LastHand>(tab, seed));

    let recent = Profile::load(tab).history.recent;
    assert_eq!((recent.len(), figures(tab, "last-hand")[0].1[0]), (50, 60));
    let oldest = Record::read(&recent[49].document(tab).unwrap()).unwrap();
    assert_eq!(&oldest, played::<LastHand>(11, u32::MAX).played.record());
    assert!(tenth.document(tab).is_err(), "its record has been removed");
}
