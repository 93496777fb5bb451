//! The Expert's choice for the player, and a reason that is true of it.

use std::fmt;

use super::expert;
use super::position::Position;
use crate::{Move, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// Always one of the seat's legal moves.
    pub action: Move,
    /// Its text is one short sentence.
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    BestChance,
}

/// What the Expert would play; none unless it is this seat's turn.
pub fn hint(view: &View) -> Option<Hint> {
    (view.turn == Some(view.seat) && view.own().alive)
        .then(|| Hint { action: expert::best(&Position::of(view)), reason: Reason::BestChance })
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("It leaves you the largest share of the table’s HP.")
    }
}
