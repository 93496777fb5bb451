//! Every sound that the club makes, as samples. The page only queues them, so what is measured
//! here is what a player gets.
//!
//! A [`Score`] is a lead sheet from `score/`. The [`Leader`] follows a [`Mood`] through it beat by
//! beat, with `parts` deciding each player's [`Note`]s, and the [`Band`] sounds those on its
//! `instruments` in a `room`. The [`effects`] are lists of tones.

mod chord;
pub mod effects;
mod instruments;
mod leader;
mod mix;
mod mood;
mod note;
mod parts;
mod room;
mod score;
mod signal;

pub use chord::Chord;
pub use leader::{Beat, Leader};
pub use mix::{BLOCK, Band, Block};
pub use mood::{Lineup, Mood, Piece};
pub use note::{Instrument, Note, Pitch};
pub use score::{BadScore, Score};
pub use signal::RATE;
