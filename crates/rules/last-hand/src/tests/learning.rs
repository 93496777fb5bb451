//! How rivals answer what has happened in the match: sprung cards and stand-offs.

use game_core::{Bot, Chance, Game, Level, Seed};

use super::{VEGA, YOU, positions, setups, table};
use crate::Card::{Reflect, Trap};
use crate::{Habit, LastHand, Move, Rules, Setup, View};

/// How often a bot of `level` makes a move that `counts`, over real duels in which the player has a
/// card face down, each as `change` leaves it.
fn count(level: Level, change: impl Fn(&mut LastHand), counts: impl Fn(Move) -> bool) -> usize {
    let choose = |view: &View, chance: &mut Chance| match level {
        Level::Expert => LastHand::expert(view, chance),
        Level::Casual | Level::Random => LastHand::casual(view, &(), chance),
    };
    let duel = Setup { rules: Rules::Cutthroat, ..Setup::default() };
    let games = positions(duel, 60).into_iter().filter(|game| game.board.turn == VEGA);
    let moves = games.zip(0..).map(|(game, seed)| {
        let mut game = game.with_set(YOU, Trap);
        game.lull = 0;
        change(&mut game);
        choose(&game.view(VEGA), &mut Chance::new(Seed(seed)))
    });
    moves.filter(|&action| counts(action)).count()
}

#[test]
fn the_table_remembers_only_the_cards_that_sprang() {
    let moves = ["trap", "attack 0", "trap", "pass", "reflect", "attack 0", "trap"];
    let game = table(Rules::Cutthroat, &[100, 100]).check(&moves, &[72, 56]);
    assert_eq!(game.view(VEGA).seats[YOU].habit, Habit { traps: 1, reflects: 1 });
    assert_eq!(game.with_set(YOU, Reflect).view(VEGA).own().habit, Habit::default());
}

#[test]
fn every_level_hits_the_face_down_card_of_a_trapper_less_often() {
    for level in [Level::Casual, Level::Expert] {
        let hits = |traps, reflects| {
            let learn =
                |game: &mut LastHand| game.board.devices[YOU].habit = Habit { traps, reflects };
            count(level, learn, |action| action.card().is_some_and(|card| card.is_hit()))
        };
        let (wary, bold) = (hits(2, 0), hits(0, 2));
        assert!(wary * 11 < bold * 10, "{level:?}: {wary} to {bold}");
    }
}

#[test]
fn every_level_strikes_more_often_in_a_stand_off() {
    for level in [Level::Casual, Level::Expert] {
        let strikes = |lull| count(level, |game| game.lull = lull, |it| it.target().is_some());
        let (calm, impatient) = (strikes(0), strikes(4));
        assert!(calm * 3 < impatient * 2, "{level:?}: {calm} to {impatient}");
    }
}

#[test]
fn classic_rivals_never_grow_impatient() {
    let classic = setups().filter(|setup| setup.rules == Rules::Classic);
    let games: Vec<_> = classic.flat_map(|setup| positions(setup, 3)).collect();
    assert!(games.iter().any(|game| game.lull > 1));
    assert!(games.iter().all(|game| game.view(YOU).impatience() == 0.0));
}
