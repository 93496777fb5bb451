//! The sounds that only a run has. Cards sound as they do in LAST HAND.

use last_hand_page::kit::sound::Sound;
use shell::audio::Tone;

const fn bell(hz: f32, delay_ms: u16) -> Tone {
    Tone::triangle(hz).at(delay_ms).lasting(500).gain(0.12)
}

/// Each step is a note higher and a voice fuller than the last.
pub(super) fn streak_step(length: usize) -> Vec<Tone> {
    const SCALE: [f32; 5] = [392.0, 494.0, 587.0, 740.0, 988.0];
    (0..).zip(SCALE.iter().take(length)).map(|(place, &hz)| bell(hz, place * 45)).collect()
}

pub(super) const STREAK_BROKEN: Sound =
    &[bell(311.0, 0).lasting(160), Tone::triangle(294.0).to(196.0).at(90).lasting(260).gain(0.1)];
pub(super) const FULL_STREAK: Sound = &[
    Tone::noise(3000.0).to(9000.0).swelling(120).lasting(700).gain(0.12),
    bell(784.0, 0).lasting(1100),
    bell(1175.0, 60).lasting(1100),
    bell(1568.0, 120).lasting(1100),
];
pub(super) const CHARM: Sound = &[bell(1568.0, 0).lasting(140), bell(2093.0, 60).lasting(300)];
pub(super) const BIG_BLOW: Sound = &[
    Tone::sine(110.0).to(28.0).lasting(800).gain(0.7),
    Tone::noise(900.0).to(90.0).lasting(650).gain(0.5),
];
pub(super) const ENTRANCE: Sound = &[
    Tone::saw(55.0).swelling(700).lasting(2400).gain(0.12),
    Tone::sine(110.0).at(600).lasting(2200).gain(0.4),
    bell(220.0, 600).lasting(2000),
    bell(262.0, 900).lasting(1700),
    bell(415.0, 1200).lasting(1600),
];
pub(super) const TABLE_WON: Sound =
    &[bell(523.0, 0), bell(659.0, 90), bell(1047.0, 180).lasting(900)];
pub(super) const PRIZE: Sound =
    &[bell(880.0, 0), bell(1109.0, 60), bell(1319.0, 120), bell(1760.0, 180)];
pub(super) const BURN: Sound =
    &[Tone::noise(700.0).to(4000.0).swelling(120).lasting(500).gain(0.25)];
