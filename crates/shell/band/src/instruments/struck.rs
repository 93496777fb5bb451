//! Anything that is hit or plucked: partials that ring and die away, and the noise of the blow.

use crate::signal::{HZ, Hiss, decay, sine};

/// What is quieter than this is no longer worked out.
const SILENCE: f32 = 0.000_3;

pub(super) struct Struck {
    partials: Vec<Partial>,
    hiss: Hiss,
    hiss_level: f32,
    hiss_decay: f32,
    /// How much of the attack is still to come, from 1 to 0.
    onset: f32,
    onset_decay: f32,
}

/// A point that circles towards the origin. Its height is a dying sine, for three multiplications.
struct Partial {
    across: f32,
    up: f32,
    turn: f32,
    decay: f32,
}

impl Struck {
    /// It takes `attack` seconds to speak, with `level` of hiss that lasts for `seconds`.
    pub(super) fn new(attack: f32, hiss: Hiss, level: f32, seconds: f32) -> Self {
        Self {
            partials: Vec::new(),
            hiss,
            hiss_level: level,
            hiss_decay: decay(seconds),
            onset: 1.0,
            onset_decay: decay(attack),
        }
    }

    /// Adds a partial that falls to 1/e in `seconds`.
    pub(super) fn ring(&mut self, hz: f32, level: f32, seconds: f32) {
        if hz < HZ / 4.0 && level.abs() > SILENCE {
            let (turn, decay) = (2.0 * sine(hz / HZ / 2.0), decay(seconds / 2.0));
            self.partials.push(Partial { across: level, up: 0.0, turn, decay });
        }
    }

    pub(super) fn fill(&mut self, out: &mut [f32]) {
        self.partials.retain(|it| it.across.abs() + it.up.abs() > SILENCE / 4.0);
        for sample in out {
            let mut sum = 0.0;
            let mut rest = self.partials.as_mut_slice();
            while let [it, others @ ..] = rest {
                it.across = it.across * it.decay - it.turn * it.up;
                it.up += it.turn * it.across;
                sum += it.up;
                rest = others;
            }
            if self.hiss_level > SILENCE {
                self.hiss_level *= self.hiss_decay;
                sum += self.hiss.next() * self.hiss_level;
            }
            if self.onset > SILENCE {
                self.onset *= self.onset_decay;
            }
            *sample = sum * (1.0 - self.onset);
        }
    }
}
