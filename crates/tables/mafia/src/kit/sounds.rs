//! A voice for each moment at the table. None depends on a secret.

use club::Character;
use shell::audio::{self, Tone};

use crate::model::Cue;

pub const FLIP: &[Tone] = &[
    Tone::noise(900.0).to(3800.0).lasting(160).swelling(70).gain(0.16),
    Tone::noise(1500.0).at(260).lasting(60).gain(0.2),
    Tone::sine(170.0).to(90.0).at(260).lasting(90).gain(0.14),
];

/// A card put down on felt.
pub const PLACE: &[Tone] = &[
    Tone::noise(1300.0).lasting(70).gain(0.2),
    Tone::sine(190.0).to(95.0).lasting(110).gain(0.18),
];

pub const CHIP: &[Tone] = &[
    Tone::triangle(2350.0).at(260).lasting(45).gain(0.08),
    Tone::noise(5200.0).at(260).lasting(30).gain(0.14),
    Tone::triangle(2900.0).at(305).lasting(60).gain(0.05),
];

/// The lamp clicks off, and a clock strikes far away.
pub const NIGHTFALL: &[Tone] = &[
    Tone::noise(3000.0).lasting(25).gain(0.16),
    Tone::sine(146.8).at(150).lasting(2200).gain(0.18),
    Tone::sine(349.2).at(150).lasting(1500).gain(0.07),
    Tone::sine(587.3).at(150).lasting(800).gain(0.04),
    Tone::noise(420.0).to(260.0).lasting(1800).swelling(700).gain(0.05),
];

pub const DEATH: &[Tone] = &[
    Tone::noise(700.0).to(160.0).lasting(260).gain(0.26),
    Tone::sine(110.0).to(48.0).lasting(520).gain(0.3),
    Tone::triangle(220.0).at(180).lasting(1200).gain(0.08),
    Tone::triangle(233.1).at(180).lasting(1200).gain(0.07),
];

pub const SAVE: &[Tone] = &[
    Tone::sine(587.3).lasting(600).gain(0.1),
    Tone::sine(740.0).at(110).lasting(600).gain(0.1),
    Tone::sine(880.0).at(220).lasting(700).gain(0.1),
    Tone::sine(1174.7).at(330).lasting(1000).gain(0.07),
];

/// A breath behind a hand.
pub const WHISPER: &[Tone] = &[
    Tone::noise(4200.0).to(2600.0).lasting(180).swelling(70).gain(0.06),
    Tone::noise(3400.0).to(4600.0).at(220).lasting(220).swelling(80).gain(0.05),
];

/// While a card waits to be turned.
pub const HEARTBEAT: &[Tone] = &[
    Tone::sine(70.0).to(45.0).lasting(140).gain(0.3),
    Tone::sine(62.0).to(42.0).at(190).lasting(160).gain(0.22),
    Tone::sine(70.0).to(45.0).at(620).lasting(140).gain(0.3),
    Tone::sine(62.0).to(42.0).at(810).lasting(160).gain(0.22),
];

/// Two raps on the rail.
pub const GAVEL: &[Tone] = &[
    Tone::triangle(240.0).to(130.0).lasting(90).gain(0.26),
    Tone::noise(1100.0).lasting(40).gain(0.16),
    Tone::triangle(220.0).to(120.0).at(170).lasting(120).gain(0.26),
    Tone::noise(1000.0).at(170).lasting(40).gain(0.16),
];

pub const TIE: &[Tone] = &[
    Tone::triangle(329.6).lasting(260).gain(0.12),
    Tone::triangle(329.6).at(240).lasting(600).gain(0.1),
    Tone::sine(466.2).at(240).lasting(600).gain(0.05),
];

pub const VICTORY: &[Tone] = &[
    Tone::triangle(293.7).lasting(1700).gain(0.13),
    Tone::triangle(370.0).at(130).lasting(1500).gain(0.12),
    Tone::triangle(440.0).at(260).lasting(1400).gain(0.12),
    Tone::triangle(493.9).at(390).lasting(1400).gain(0.1),
    Tone::sine(880.0).at(560).lasting(1600).gain(0.09),
];

pub const DEFEAT: &[Tone] = &[
    Tone::triangle(349.2).lasting(500).gain(0.12),
    Tone::triangle(329.6).at(300).lasting(500).gain(0.12),
    Tone::triangle(293.7).at(600).lasting(1600).gain(0.12),
    Tone::sine(73.4).at(600).lasting(1900).gain(0.22),
];

pub(super) fn play(cue: Cue) {
    audio::play(match cue {
        Cue::Deal(players) => return deal(players),
        Cue::Nightfall => NIGHTFALL,
        Cue::Whisper => WHISPER,
        Cue::Death => DEATH,
        Cue::Save => SAVE,
        Cue::Flip => FLIP,
        Cue::Gavel => GAVEL,
        Cue::Chip => CHIP,
        Cue::Heartbeat => HEARTBEAT,
        Cue::Tie => TIE,
        Cue::End { has_won: true } => VICTORY,
        Cue::End { has_won: false } => DEFEAT,
    });
}

/// Each one's pitch in hertz, in the order of [`Character`].
const VOICES: [f32; Character::Kepler as usize + 1] = [
    196.0, 440.0, 349.0, 392.0, 175.0, 147.0, 294.0, 123.0, 330.0, 262.0, 370.0, 110.0, 415.0,
    233.0, 98.0, 494.0, 156.0,
];

/// A few wordless syllables in the character's own voice.
pub fn murmur(who: Character) {
    let pitch = VOICES[who as usize];
    let syllables = [(0, 1.0), (95, 1.19), (190, 0.94)].map(|(at, step)| {
        Tone::triangle(pitch * step)
            .to(pitch * step * 0.92)
            .at(at)
            .lasting(110)
            .swelling(20)
            .gain(0.09)
    });
    audio::play(&syllables);
}

/// One card to each seat.
pub fn deal(players: usize) {
    for card in 0..players as u16 {
        audio::play(&[Tone::noise(2100.0).to(1100.0).at(card * 60).lasting(55).gain(0.15)]);
    }
}
