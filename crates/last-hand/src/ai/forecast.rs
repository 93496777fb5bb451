//! The chance of winning, allowing for who is playing.
//!
//! The Expert's own network assumes perfect play against a mix of rivals, which flatters most
//! players. This one is also told the rivals' level and how loosely the seat plays.

use std::sync::LazyLock;

use table::Level;

use super::expert::{self, Choices};
use super::network::Network;
use super::position::Position;
use crate::{Move, View};

static NETWORKS: LazyLock<[Network; 2]> = LazyLock::new(|| {
    [
        Network::load(include_bytes!("../../weights/forecast-classic.bin")),
        Network::load(include_bytes!("../../weights/forecast-cutthroat.bin")),
    ]
});

/// The chance, from 0 to 1, that the seat wins against `rivals` if it plays on as an Expert would.
pub fn win_chance(view: &View, rivals: Level) -> f32 {
    Form::new(rivals).chance(&Position::of(view))
}

/// How well a seat has played, and against whom.
#[derive(Clone, Copy)]
pub(crate) struct Form {
    rivals: Level,
    /// The sum over its moves of 0 for the best one, up to 1 for the worst.
    shortfall: f32,
    moves: f32,
}

impl Form {
    pub(crate) fn new(rivals: Level) -> Self {
        Self { rivals, shortfall: 0.0, moves: 0.0 }
    }

    /// Grades one more move against the `choices` that the seat had.
    pub(crate) fn grade(&mut self, position: &Position, choices: &Choices, action: Move) {
        let best = choices.best().worth;
        let worst = choices.0.iter().map(|choice| choice.worth).fold(best, f32::min);
        if best > worst {
            let worth = expert::worth(position, action).min(best).max(worst);
            self.shortfall += (best - worth) / (best - worst);
            self.moves += 1.0;
        }
    }

    pub(crate) fn context(&self) -> [f32; 2] {
        [u8::from(self.rivals == Level::Expert).into(), 2.0 * self.shortfall / self.moves.max(1.0)]
    }

    pub(crate) fn chance(&self, position: &Position) -> f32 {
        position.judge(&NETWORKS[position.board.rules as usize], self.context())
    }
}
