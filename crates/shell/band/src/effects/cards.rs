//! A voice for each card and moment.

use super::tone::{Sound, Tone};

pub(super) const fn chime(hz: f32, delay_ms: u16) -> Tone {
    Tone::triangle(hz).at(delay_ms).lasting(420).gain(0.13)
}

const fn flick(delay_ms: u16) -> Tone {
    Tone::noise(3200.0).to(1500.0).at(delay_ms).lasting(60).gain(0.2)
}

const fn thud(hz: f32) -> Tone {
    Tone::sine(hz).to(42.0).lasting(300).gain(0.5)
}

pub const DEAL: Sound = &[flick(0), flick(70), flick(140), flick(210), flick(280)];
pub const SELECT: Sound = &[flick(0), Tone::sine(620.0).to(880.0).lasting(90).gain(0.07)];
pub const AIM: Sound = &[Tone::square(1180.0).lasting(45).gain(0.04)];
pub const HINT: Sound = &[chime(988.0, 0), chime(1319.0, 90)];
pub const CONSIDER: Sound = &[Tone::sine(330.0).to(392.0).lasting(110).gain(0.05)];
pub const YOUR_TURN: Sound = &[chime(587.0, 0).gain(0.07), chime(880.0, 80).gain(0.07)];
pub const PASS: Sound =
    &[thud(170.0).lasting(80).gain(0.3), thud(150.0).at(120).lasting(80).gain(0.3)];
pub const THROW: Sound = &[Tone::noise(500.0).to(2600.0).swelling(220).lasting(520).gain(0.16)];
pub const SNAP: Sound = &[
    Tone::noise(4200.0).at(120).lasting(70).gain(0.5),
    Tone::square(210.0).to(70.0).at(120).lasting(170).gain(0.16),
];
pub const SHATTER: Sound = &[
    Tone::noise(7000.0).to(3500.0).lasting(380).gain(0.28),
    chime(2637.0, 20).gain(0.06),
    chime(3322.0, 70).gain(0.05),
    chime(1976.0, 130).gain(0.05),
];
/// The held breath while a killing blow is in the air.
pub const DREAD: Sound = &[
    thud(70.0),
    thud(62.0).at(170),
    thud(70.0).at(620),
    thud(62.0).at(790),
    Tone::saw(55.0).to(220.0).swelling(900).lasting(1200).gain(0.08),
];
pub const BLAST: Sound =
    &[thud(110.0).lasting(900).gain(0.7), Tone::noise(1800.0).to(120.0).lasting(900).gain(0.4)];
pub const TOLL: Sound = &[thud(90.0), thud(76.0).at(190)];
pub const SUDDEN_DEATH: Sound = &[
    Tone::sine(110.0).lasting(1800).gain(0.4),
    Tone::triangle(156.0).lasting(1500).gain(0.18),
    Tone::sine(466.0).lasting(1100).gain(0.08),
];
pub const ELIMINATED: Sound = &[
    Tone::saw(330.0).to(40.0).lasting(800).gain(0.12),
    Tone::sine(988.0).at(150).swelling(60).lasting(1100).gain(0.06),
];
pub const VICTORY: Sound = &[
    chime(523.0, 0),
    chime(659.0, 130),
    chime(784.0, 260),
    chime(1047.0, 400).lasting(1500),
    chime(659.0, 400).lasting(1500),
    chime(262.0, 400).lasting(1500),
];
pub const DEFEAT: Sound = &[
    chime(392.0, 0),
    chime(311.0, 240),
    chime(262.0, 480).lasting(1500),
    chime(131.0, 480).lasting(1500),
];

pub const ATTACK: Sound = &[
    thud(180.0),
    Tone::noise(4500.0).to(500.0).lasting(260).gain(0.45),
    Tone::saw(1400.0).to(140.0).lasting(130).gain(0.1),
];
pub const DEFENSE: Sound = &[
    Tone::sine(196.0).to(392.0).swelling(90).lasting(450),
    chime(784.0, 90),
    chime(1175.0, 90).gain(0.07),
];
pub const REPAIR: Sound =
    &[chime(523.0, 0), chime(659.0, 70), chime(784.0, 140), chime(1319.0, 210)];
pub const REFLECT: Sound = &[
    Tone::sine(1760.0).to(880.0).lasting(110).gain(0.12),
    Tone::sine(880.0).to(2350.0).at(100).lasting(380).gain(0.12),
];
pub const TRAP: Sound =
    &[flick(0), flick(60), flick(120), Tone::saw(70.0).to(104.0).at(120).lasting(380).gain(0.13)];
pub const STEAL: Sound = &[
    Tone::triangle(880.0).to(220.0).lasting(300),
    Tone::sine(330.0).to(990.0).at(240).swelling(120).lasting(420).gain(0.13),
];
pub const CHAOS: Sound = &[
    thud(130.0).lasting(520),
    Tone::noise(260.0).to(3200.0).lasting(480).gain(0.4),
    Tone::square(622.0).to(150.0).lasting(220).gain(0.07),
    Tone::square(440.0).to(1245.0).at(90).lasting(260).gain(0.05),
];
pub const FACE_DOWN: Sound = &[flick(0), thud(140.0).at(30).lasting(130).gain(0.3)];
