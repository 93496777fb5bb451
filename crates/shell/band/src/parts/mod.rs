//! What each player makes of a bar. Every lineup's notes are written, so that a player can come in
//! on any beat.

mod bass;
mod brushes;
mod cadence;
mod lead;
mod piano;
mod sheet;

use game_core::Chance;

pub(crate) use self::cadence::cadence;
pub(crate) use self::sheet::Written;
use self::{lead::Lead, sheet::Sheet};
use crate::note::Pitch;
use crate::score::Score;

/// What the players carry from one bar to the next.
pub(crate) struct Players {
    lead: Lead,
    left_hand: [Pitch; 4],
    bass: Pitch,
}

impl Players {
    pub(crate) fn new() -> Self {
        Self { lead: Lead::new(), left_hand: [53, 57, 60, 64], bass: 40 }
    }

    /// The bar that begins at the step `start`.
    pub(crate) fn bar(&mut self, score: &Score, start: usize, chance: &mut Chance) -> Vec<Written> {
        let mut sheet = Sheet { score, start, chance, notes: Vec::new() };
        let line = self.lead.play(&mut sheet);
        piano::comp(&mut sheet, &mut self.left_hand, &line);
        bass::play(&mut sheet, &mut self.bass);
        brushes::play(&mut sheet);
        sheet.notes
    }
}
