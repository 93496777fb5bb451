//! The pilots that can play a run in the player's place.

mod casual;

use table::{Bot, Chance, Seat};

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

    fn expert(view: &View, _chance: &mut Chance) -> Move {
        casual::choose(view)
    }
}
