//! How loosely a stand-in plays. The forecast learns from stand-ins of every strength, and is told
//! this so that their losses don't count against sound play.

use crate::Move;
use crate::ai::expert::{self, Choices};
use crate::ai::position::Position;

#[derive(Default)]
pub(super) struct Form {
    /// The sum over the moves of 0 for the best one, up to 1 for the worst.
    shortfall: f32,
    moves: f32,
}

impl Form {
    /// Grades one more move against the others that the seat had.
    pub(super) fn grade(&mut self, position: &Position, action: Move) {
        let choices = Choices::of(position);
        let best = choices.best().worth;
        let worst = choices.0.iter().map(|choice| choice.worth).fold(best, f32::min);
        if best > worst {
            let worth = expert::worth(position, action).min(best).max(worst);
            self.shortfall += (best - worth) / (best - worst);
            self.moves += 1.0;
        }
    }

    /// From 0 for always the best move to 1 for always the worst.
    pub(super) fn looseness(&self) -> f32 {
        self.shortfall / self.moves.max(1.0)
    }
}
