//! What the table has learned of a seat's face-down cards.

use crate::Card;

/// How many of a seat's face-down cards have sprung as each kind. Every seat saw them spring.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Habit {
    pub traps: u8,
    pub reflects: u8,
}

impl Habit {
    /// The chance that the seat's next face-down card is a TRAP, reckoned as if one of each kind
    /// had been seen before the match.
    pub fn trap_chance(self) -> f32 {
        let (traps, reflects) = (f32::from(self.traps), f32::from(self.reflects));
        (traps + 1.0) / (traps + reflects + 2.0)
    }

    #[inline]
    pub(crate) fn note(&mut self, sprung: Card) {
        let count = if sprung == Card::Trap { &mut self.traps } else { &mut self.reflects };
        *count = count.saturating_add(1);
    }
}
