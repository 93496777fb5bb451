//! The game in words: names, card text, log lines and transcripts.

mod cards;
mod line;
mod narration;
mod story;
mod transcript;

use game_core::Seat;

pub use cards::{CardText, rules_summary};
pub use line::{Icon, Line, Span, Style};
pub use narration::narrate;
pub(crate) use transcript::transcript;

use crate::Move;

/// `YOU`, `Vega`, `Morrow` or `Iris`.
pub fn seat_name(seat: Seat) -> &'static str {
    ["YOU", "Vega", "Morrow", "Iris"].get(seat.index()).unwrap_or(&"nobody")
}

impl Move {
    /// The move as a player would say it: `ATTACK on Iris`, `REPAIR` or `PASS`.
    pub fn describe(self) -> String {
        let name = self.card().map_or("PASS", |card| card.name());
        match self.target() {
            Some(target) => format!("{name} on {}", seat_name(target)),
            None => name.to_owned(),
        }
    }
}
