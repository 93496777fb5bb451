//! The computer seats.
//!
//! A Casual seat follows public pressure and an Expert weighs evidence. Each arrives at [`Odds`]
//! and a suspect, and both take part in the [`conversation`] from there.

mod casual;
mod consistency;
mod conversation;
mod expert;
mod floor;
mod odds;
mod plot;
mod stance;

pub use casual::Hunch;
use game_core::{Bot, Chance, Level, Seat};
pub(crate) use plot::{Grudge, Objection};

use self::odds::Odds;
use crate::{MidnightTable, Move, Phase, Statement, View};

impl Bot for MidnightTable {
    type Hunch = Hunch;

    fn hunch(&self, seat: Seat) -> Hunch {
        Hunch::new(seat, self.roles())
    }

    #[inline]
    fn random(&self, seat: Seat, chance: &mut Chance) -> Move {
        let mut target =
            || chance.pick_seat(self.targets(seat)).expect("a seat to act has a target");
        match self.phase() {
            Phase::Night => Move::Target(target()),
            Phase::Voting => Move::Vote(target()),
            _ => Move::Done,
        }
    }

    fn casual(view: &View, hunch: &Hunch, chance: &mut Chance) -> Move {
        match view.phase {
            Phase::Night => {
                Move::Target(promised(view).unwrap_or_else(|| casual::target(view, hunch, chance)))
            }
            Phase::Voting => Move::Vote(casual::vote(view, hunch, chance)),
            _ => say(casual::speak(view, chance)),
        }
    }

    fn expert(view: &View, chance: &mut Chance) -> Move {
        match view.phase {
            Phase::Night => {
                Move::Target(promised(view).unwrap_or_else(|| expert::target(view, chance)))
            }
            Phase::Voting => Move::Vote(expert::vote(view, chance)),
            _ => say(expert::speak(view, chance)),
        }
    }
}

/// The target that a Mafia has whispered of.
fn promised(view: &View) -> Option<Seat> {
    view.crew().promised_target(view.seat)
}

fn say(statement: Option<Statement>) -> Move {
    statement.map_or(Move::Done, Move::Say)
}

/// Whom a seat of `level` suspects. For a Mafia seat, it is the reading that it feigns.
pub(crate) fn suspicions(view: &View, level: Level) -> Odds {
    match level {
        Level::Expert => expert::professed_odds(view),
        Level::Casual | Level::Random => casual::odds(view),
    }
}
