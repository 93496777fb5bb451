//! The sounds of play, by where they are heard.

pub mod cards;
pub mod mafia;
pub mod run;
pub mod story;
mod tone;

pub use tone::{Sound, Tone, render};

/// What every button and choice sounds like.
pub const CLICK: Sound = &[
    Tone::noise(2600.0).lasting(30).gain(0.12),
    Tone::sine(720.0).to(520.0).lasting(50).gain(0.06),
];
