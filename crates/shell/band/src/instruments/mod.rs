//! The sound of one note.

mod horn;
mod kit;
mod struck;

use self::horn::Horn;
use self::struck::Struck;
use crate::note::{Instrument, Note};
use crate::signal::{decay, samples};

pub(crate) struct Voice {
    source: Source,
    /// The samples until it begins.
    wait: usize,
    /// The samples from there until it is damped.
    held: usize,
    gain: f32,
    damping: f32,
    /// From 0 on the left to 1 on the right.
    pan: f32,
}

enum Source {
    Struck(Struck),
    Horn(Horn),
}

impl Voice {
    /// A note whose beat falls `wait` samples from now. `seed` makes its noise its own.
    pub(crate) fn new(note: &Note, wait: usize, gain: f32, seed: u32) -> Self {
        let struck = |make: fn(&Note, u32) -> Struck| Source::Struck(make(note, seed));
        let (source, release, pan) = match note.instrument {
            Instrument::Piano => (struck(kit::piano), 0.07, note.pitch as f32 / 160.0),
            Instrument::Bass => (struck(kit::bass), 0.045, 0.5),
            Instrument::Horn => (Source::Horn(Horn::new(note, seed)), 0.03, 0.6),
            Instrument::Stir => (struck(kit::stir), 0.08, 0.62),
            Instrument::Tap => (struck(kit::tap), 0.1, 0.66),
            Instrument::Hat => (struck(kit::hat), 0.05, 0.72),
            Instrument::Ride => (struck(kit::ride), 0.25, 0.34),
        };
        let (wait, held) = (wait + samples(note.delay), samples(note.seconds));
        Self { source, wait, held, gain, damping: decay(release), pan }
    }

    /// Damps it `wait` samples from now, at the latest.
    pub(crate) fn cut_off(&mut self, wait: usize) {
        self.held = self.held.min(wait.saturating_sub(self.wait));
    }

    pub(crate) fn is_over(&self) -> bool {
        self.gain < 0.001
    }

    /// Adds its next samples to the two channels. `scratch` is as long as they are.
    pub(crate) fn add_to(&mut self, left: &mut [f32], right: &mut [f32], scratch: &mut [f32]) {
        let start = self.wait.min(scratch.len());
        self.wait -= start;
        match &mut self.source {
            Source::Struck(struck) => struck.fill(&mut scratch[start..]),
            Source::Horn(horn) => horn.fill(&mut scratch[start..]),
        }
        let mut at = start;
        while at < scratch.len() {
            if self.held > 0 {
                self.held -= 1;
            } else {
                self.gain *= self.damping;
            }
            let sample = scratch[at] * self.gain;
            left[at] += sample * (1.0 - self.pan);
            right[at] += sample * self.pan;
            at += 1;
        }
    }
}
