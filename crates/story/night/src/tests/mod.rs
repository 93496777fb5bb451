//! Whole nights: real ones, and quick ones whose tables' results are made up.

mod fairness;
mod flow;
mod made_up;
mod script;

use game_core::{Game, Level, Match, Seat, Seed};

use crate::{Move, Night, Rehearsal, Setup, Table};

fn ignore<G: Game>(_: &G, _: G::Event) {}

fn begin(seed: u64) -> Match<Night> {
    Match::deal(Setup::default(), Level::Casual, Seed(seed), &mut ignore)
}

/// The next move of a night that takes each table's first deal, which is quicker than rehearsing.
fn next_move(played: &Match<Night>, level: Level) -> Option<(Seat, Move)> {
    let seat = played.game().to_act().first()?;
    Some(match played.game().rehearsal() {
        Some(Rehearsal::Case(_)) | None => (seat, played.bot_move(seat, level)),
        Some(_) => (seat, Move::Deal(0)),
    })
}

/// Plays on until `is_there`, or the end.
fn play_until(played: &mut Match<Night>, level: Level, mut is_there: impl FnMut(&Night) -> bool) {
    while !is_there(played.game())
        && let Some((seat, action)) = next_move(played, level)
    {
        played.play(seat, action, &mut ignore).unwrap();
    }
}

fn finished_table(night: &Night) -> Option<&Table> {
    night.table().filter(|table| table.is_over())
}
