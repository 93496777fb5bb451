//! The game in words: names, card text, advice, log lines and transcripts.

mod advice;
mod cards;
mod names;
mod narration;
mod transcript;
mod turning_point;

pub use cards::{CardText, rules_summary};
pub use names::viewer;
pub use narration::{Icon, Line, narrate};
