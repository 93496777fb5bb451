//! What the player has picked so far on their turn. It only ever yields one of the legal moves.

use game_core::Seat;
use last_hand::{Hint, Move, View};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub slot: Option<usize>,
    /// None for the automatic target.
    target: Option<Seat>,
    /// It lasts until the player picks something else.
    pub hint: Option<Hint>,
}

impl Selection {
    pub fn hinted(view: &View, hint: Hint) -> Self {
        Self {
            slot: view.hand.slot_of(hint.action),
            target: hint.action.target(),
            hint: Some(hint),
        }
    }

    #[must_use]
    pub fn with_slot(self, slot: usize) -> Self {
        Self { slot: Some(slot), hint: None, ..self }
    }

    #[must_use]
    pub fn with_target(self, target: Seat) -> Self {
        Self { target: Some(target), hint: None, ..self }
    }

    /// The move that confirming would make.
    pub fn action(self, view: &View, legal: &[Move]) -> Option<Move> {
        let action = view.hand.play(self.slot?, self.target.or_else(|| view.automatic_target()));
        legal.contains(&action).then_some(action)
    }

    /// Whether the selected card could be played on `seat`.
    pub fn can_aim_at(self, seat: Seat, view: &View, legal: &[Move]) -> bool {
        self.with_target(seat).action(view, legal).is_some_and(|action| action.target().is_some())
    }
}
