//! The sounds that only a run has. Cards sound as they do in LAST HAND.

use super::cards::chime;
use super::tone::{Sound, Tone};

/// Each step is a note higher and a voice fuller than the last.
pub fn streak_step(length: usize) -> Vec<Tone> {
    const SCALE: [f32; 5] = [392.0, 494.0, 587.0, 740.0, 988.0];
    (0..).zip(SCALE.iter().take(length)).map(|(place, &hz)| chime(hz, place * 45)).collect()
}

pub const STREAK_BROKEN: Sound =
    &[chime(311.0, 0).lasting(160), Tone::triangle(294.0).to(196.0).at(90).lasting(260).gain(0.1)];
pub const FULL_STREAK: Sound = &[
    Tone::noise(3000.0).to(9000.0).swelling(120).lasting(700).gain(0.12),
    chime(784.0, 0).lasting(1100),
    chime(1175.0, 60).lasting(1100),
    chime(1568.0, 120).lasting(1100),
];
pub const CHARM: Sound = &[chime(1568.0, 0).lasting(140), chime(2093.0, 60).lasting(300)];
pub const ENTRANCE: Sound = &[
    Tone::saw(55.0).swelling(700).lasting(2400).gain(0.12),
    Tone::sine(110.0).at(600).lasting(2200).gain(0.4),
    chime(220.0, 600).lasting(2000),
    chime(262.0, 900).lasting(1700),
    chime(415.0, 1200).lasting(1600),
];
pub const TABLE_WON: Sound = &[chime(523.0, 0), chime(659.0, 90), chime(1047.0, 180).lasting(900)];
pub const PRIZE: Sound =
    &[chime(880.0, 0), chime(1109.0, 60), chime(1319.0, 120), chime(1760.0, 180)];
pub const BURN: Sound = &[Tone::noise(700.0).to(4000.0).swelling(120).lasting(500).gain(0.25)];
pub const QUICK: Sound = &[
    Tone::noise(2000.0).to(8000.0).lasting(120).gain(0.14),
    chime(988.0, 0).lasting(90),
    chime(1319.0, 45).lasting(90),
    chime(1976.0, 90).lasting(220),
];
pub const POISON: Sound = &[
    Tone::sine(180.0).to(420.0).lasting(90).gain(0.16),
    Tone::sine(220.0).to(560.0).at(110).lasting(80).gain(0.13),
    Tone::sine(160.0).to(480.0).at(200).lasting(110).gain(0.12),
];
/// The bell for last orders.
pub const BELL: Sound = &[
    chime(1175.0, 0).lasting(900),
    Tone::sine(3243.0).lasting(400).gain(0.04),
    chime(1175.0, 220).lasting(1400),
    Tone::sine(3243.0).at(220).lasting(600).gain(0.04),
];
pub const DOOR: Sound = &[chime(1319.0, 0).gain(0.07), chime(1047.0, 160).lasting(800).gain(0.07)];

/// A clink for each chip, up to a handful. They rise as chips come, and fall as they go.
pub fn chips(change: i32) -> Vec<Tone> {
    let clink = |place: u16| {
        let hz = 3100.0 + f32::from(place) * if change < 0 { -140.0 } else { 140.0 };
        let at = place * 62 + place % 2 * 14;
        [
            Tone::noise(6500.0).at(at).lasting(25).gain(0.22),
            Tone::sine(hz).at(at).lasting(70).gain(0.07),
        ]
    };
    (0..change.unsigned_abs().min(8) as u16).flat_map(clink).collect()
}
