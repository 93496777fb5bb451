//! The story's few sounds.

use super::tone::{Sound, Tone};

const fn rap(delay_ms: u16) -> Tone {
    Tone::triangle(170.0).to(70.0).at(delay_ms).lasting(110).gain(0.6)
}

const fn partial(hz: f32, length_ms: u16, gain: f32) -> Tone {
    Tone::sine(hz).lasting(length_ms).gain(gain)
}

pub const KNOCK: Sound = &[rap(0), rap(170), rap(340)];

/// A clock, as a chapter opens.
pub const CHIME: Sound =
    &[partial(196.0, 2200, 0.16), partial(392.0, 1600, 0.08), partial(470.0, 1100, 0.04)];

/// The bell on the bar.
pub const BELL: Sound =
    &[partial(1175.0, 2400, 0.2), partial(2360.0, 1500, 0.08), partial(3240.0, 700, 0.05)];

pub const PAGE: Sound = &[Tone::noise(1800.0).to(4200.0).swelling(70).lasting(260)];

pub const TOKEN: Sound = &[partial(784.0, 500, 0.1), partial(1175.0, 800, 0.1).at(130)];
