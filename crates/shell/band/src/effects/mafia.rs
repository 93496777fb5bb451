//! A voice for each moment at the Mafia table.

use super::tone::{Sound, Tone};

pub const FLIP: Sound = &[
    Tone::noise(900.0).to(3800.0).lasting(160).swelling(70).gain(0.16),
    Tone::noise(1500.0).at(260).lasting(60).gain(0.2),
    Tone::sine(170.0).to(90.0).at(260).lasting(90).gain(0.14),
];

/// A card put down on felt.
pub const PLACE: Sound = &[
    Tone::noise(1300.0).lasting(70).gain(0.2),
    Tone::sine(190.0).to(95.0).lasting(110).gain(0.18),
];

pub const CHIP: Sound = &[
    Tone::triangle(2350.0).at(260).lasting(45).gain(0.08),
    Tone::noise(5200.0).at(260).lasting(30).gain(0.14),
    Tone::triangle(2900.0).at(305).lasting(60).gain(0.05),
];

/// The lamp clicks off, and a clock strikes far away.
pub const NIGHTFALL: Sound = &[
    Tone::noise(3000.0).lasting(25).gain(0.16),
    Tone::sine(146.8).at(150).lasting(2200).gain(0.18),
    Tone::sine(349.2).at(150).lasting(1500).gain(0.07),
    Tone::sine(587.3).at(150).lasting(800).gain(0.04),
    Tone::noise(420.0).to(260.0).lasting(1800).swelling(700).gain(0.05),
];

pub const DEATH: Sound = &[
    Tone::noise(700.0).to(160.0).lasting(260).gain(0.26),
    Tone::sine(110.0).to(48.0).lasting(520).gain(0.3),
    Tone::triangle(220.0).at(180).lasting(1200).gain(0.08),
    Tone::triangle(233.1).at(180).lasting(1200).gain(0.07),
];

pub const SAVE: Sound = &[
    Tone::sine(587.3).lasting(600).gain(0.1),
    Tone::sine(740.0).at(110).lasting(600).gain(0.1),
    Tone::sine(880.0).at(220).lasting(700).gain(0.1),
    Tone::sine(1174.7).at(330).lasting(1000).gain(0.07),
];

/// A breath behind a hand.
pub const WHISPER: Sound = &[
    Tone::noise(4200.0).to(2600.0).lasting(180).swelling(70).gain(0.06),
    Tone::noise(3400.0).to(4600.0).at(220).lasting(220).swelling(80).gain(0.05),
];

/// While a card waits to be turned.
pub const HEARTBEAT: Sound = &[
    Tone::sine(70.0).to(45.0).lasting(140).gain(0.3),
    Tone::sine(62.0).to(42.0).at(190).lasting(160).gain(0.22),
    Tone::sine(70.0).to(45.0).at(620).lasting(140).gain(0.3),
    Tone::sine(62.0).to(42.0).at(810).lasting(160).gain(0.22),
];

/// Two raps on the rail.
pub const GAVEL: Sound = &[
    Tone::triangle(240.0).to(130.0).lasting(90).gain(0.26),
    Tone::noise(1100.0).lasting(40).gain(0.16),
    Tone::triangle(220.0).to(120.0).at(170).lasting(120).gain(0.26),
    Tone::noise(1000.0).at(170).lasting(40).gain(0.16),
];

pub const TIE: Sound = &[
    Tone::triangle(329.6).lasting(260).gain(0.12),
    Tone::triangle(329.6).at(240).lasting(600).gain(0.1),
    Tone::sine(466.2).at(240).lasting(600).gain(0.05),
];

pub const VICTORY: Sound = &[
    Tone::triangle(293.7).lasting(1700).gain(0.13),
    Tone::triangle(370.0).at(130).lasting(1500).gain(0.12),
    Tone::triangle(440.0).at(260).lasting(1400).gain(0.12),
    Tone::triangle(493.9).at(390).lasting(1400).gain(0.1),
    Tone::sine(880.0).at(560).lasting(1600).gain(0.09),
];

pub const DEFEAT: Sound = &[
    Tone::triangle(349.2).lasting(500).gain(0.12),
    Tone::triangle(329.6).at(300).lasting(500).gain(0.12),
    Tone::triangle(293.7).at(600).lasting(1600).gain(0.12),
    Tone::sine(73.4).at(600).lasting(1900).gain(0.22),
];

/// A few wordless syllables, in a voice of `hz`.
pub fn murmur(hz: f32) -> [Tone; 3] {
    [(0, 1.0), (95, 1.19), (190, 0.94)].map(|(at, step)| {
        Tone::triangle(hz * step).to(hz * step * 0.92).at(at).lasting(110).swelling(20).gain(0.09)
    })
}

/// One card to each seat.
pub fn deal(players: usize) -> Vec<Tone> {
    let card = |place: u16| Tone::noise(2100.0).to(1100.0).at(place * 60).lasting(55).gain(0.15);
    (0..players as u16).map(card).collect()
}
