//! The piano, the bass and the drums, as partials and noise.

use super::struck::Struck;
use crate::note::Note;
use crate::signal::{Hiss, sine};

/// Stiff strings, whose partials run sharp. The strings of one note are a hair apart, so it falls
/// quickly at first and then sings on, beating slowly.
pub(super) fn piano(note: &Note, seed: u32) -> Struck {
    const STRUCK_AT: f32 = 0.118;
    let (hz, loudness) = (note.hz(), note.force * note.force);
    let mut piano = Struck::new(0.0012, Hiss::new(700.0 + hz, seed), 0.35 * loudness, 0.012);
    let stiffness = 0.000_15 + hz * 0.000_001;
    // Felt hardens as it is hit harder.
    let brightness = 900.0 + 2400.0 * note.force;
    let sustain = 42.0 / hz.sqrt();
    for number in 1..=14 {
        let n = number as f32;
        let partial = hz * n * (1.0 + stiffness * n * n).sqrt();
        let felt = 1.0 + (partial / brightness).powi(3);
        let level = 1.2 * loudness * sine(n * STRUCK_AT / 2.0) / (n * n.sqrt() * felt);
        let seconds = sustain / (1.0 + partial / 1500.0);
        piano.ring(partial, level, seconds * if number <= 6 { 0.2 } else { 0.5 });
        if number <= 6 {
            let apart = 0.000_4 + 0.000_2 * ((note.pitch + number * 3) % 5) as f32;
            piano.ring(partial * (1.0 + apart), level * 0.45, seconds * 1.3);
        }
    }
    // The key meets its bed.
    piano.ring(118.0, 0.07 * loudness, 0.025);
    piano
}

/// A thick string pulled with the side of a finger. Its overtones go first, and the body thumps.
pub(super) fn bass(note: &Note, seed: u32) -> Struck {
    const PLUCKED_AT: f32 = 0.17;
    let (hz, force) = (note.hz(), note.force);
    let mut bass = Struck::new(0.004, Hiss::new(900.0, seed), 0.16 * force, 0.014);
    for number in 1..=11 {
        let n = number as f32;
        let partial = hz * n * (1.0 + 0.000_08 * n * n);
        // The body is too small to give out much of the lowest octave.
        let body = partial * partial / (partial * partial + 70.0 * 70.0);
        let level = 1.15 * force * body * sine(n * PLUCKED_AT / 2.0) / (n * n.sqrt());
        bass.ring(partial, level, 1.1 / (1.0 + partial / 190.0));
    }
    bass.ring(98.0, 0.12 * force, 0.035);
    bass
}

/// It swells through the beat, and gives way to the next.
pub(super) fn stir(note: &Note, seed: u32) -> Struck {
    let hiss = Hiss::new(note.hz(), seed);
    Struck::new(note.seconds * 0.6, hiss, 0.26 * note.force, note.seconds * 0.55)
}

pub(super) fn tap(note: &Note, seed: u32) -> Struck {
    let mut snare = Struck::new(0.002, Hiss::new(note.hz(), seed), 0.34 * note.force, 0.055);
    snare.ring(186.0, 0.07 * note.force, 0.04);
    snare.ring(331.0, 0.04 * note.force, 0.03);
    snare
}

pub(super) fn hat(note: &Note, seed: u32) -> Struck {
    Struck::new(0.002, Hiss::new(note.hz(), seed), 0.2 * note.force, 0.018)
}

/// A wash, and partials with no tune between them.
pub(super) fn ride(note: &Note, seed: u32) -> Struck {
    let mut cymbal = Struck::new(0.001, Hiss::new(note.hz(), seed), 0.1 * note.force, 0.25);
    for hz in [2310.0, 2987.0, 3413.0, 4129.0, 4706.0, 5381.0, 6173.0, 7019.0] {
        cymbal.ring(hz, 0.008 * note.force, 0.3);
    }
    cymbal
}
