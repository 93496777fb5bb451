//! The pilots that can play a run in the player's place, and the hint. All work from a [`View`].

mod casual;
pub(crate) mod expert;
mod hint;
mod instinct;
mod outlook;
mod race;

use game_core::{Bot, Chance, Seat};

pub use hint::{Hint, Reason, hint};

use crate::{LongNight, Move, View};

impl Bot for LongNight {
    type Hunch = ();

    fn hunch(&self, _seat: Seat) {}

    /// Uniform over the legal moves, except that it never gives up.
    fn random(&self, _seat: Seat, chance: &mut Chance) -> Move {
        chance.pick(&self.state.choices()).copied().unwrap_or(Move::GiveUp)
    }

    fn casual(view: &View, _hunch: &(), _chance: &mut Chance) -> Move {
        casual::choose(view)
    }

    fn expert(view: &View, chance: &mut Chance) -> Move {
        expert_among(view, |_| true, chance)
    }
}

/// The Expert's choice among the moves that `allowed` leaves it, or among all if it leaves none.
pub fn expert_among(view: &View, allowed: impl Fn(Move) -> bool, chance: &mut Chance) -> Move {
    let mut options = expert::options(view);
    if options.iter().any(|&option| allowed(option)) {
        options.retain(|&option| allowed(option));
    }
    expert::best(view, &options, 100, chance).unwrap_or(Move::GiveUp)
}
