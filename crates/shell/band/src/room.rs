//! A small room with curtains: echoes that feed each other, and lose their treble as they go.

use crate::signal::HZ;

/// The paths round the room, in samples. They are primes, so that no two echoes keep step.
const PATHS: [usize; 8] = [409, 563, 691, 863, 1031, 1237, 1459, 1693];
/// The time to fall by 60 dB.
const SECONDS: f32 = 0.9;
const WET: f32 = 0.2;

pub(crate) struct Room {
    echoes: [Echo; PATHS.len()],
}

struct Echo {
    line: Vec<f32>,
    at: usize,
    loss: f32,
    /// What is coming out now.
    heard: f32,
}

impl Room {
    pub(crate) fn new() -> Self {
        let echo = |length: usize| {
            let loss = (-6.9 * length as f32 / HZ / SECONDS).exp();
            Echo { line: vec![0.0; length], at: 0, loss, heard: 0.0 }
        };
        Self { echoes: PATHS.map(echo) }
    }

    /// Adds the room's answer to a pair of samples.
    #[inline(always)]
    pub(crate) fn answer(&mut self, left: &mut f32, right: &mut f32) {
        /// Keeps silence from dwindling into denormal numbers, which are slow.
        const AIR: f32 = 1e-12;
        let [a, b, c, d, e, f, g, h] = &mut self.echoes;
        let (near, far) =
            (a.heard - c.heard + e.heard - g.heard, b.heard - d.heard + f.heard - h.heard);
        // Taking twice the mean from each mixes them all, and neither adds energy nor loses it.
        let sum = a.heard + b.heard + c.heard + d.heard + e.heard + f.heard + g.heard + h.heard;
        let (from_left, from_right) = (*left + AIR - sum / 4.0, *right + AIR - sum / 4.0);
        let mut rest = self.echoes.as_mut_slice();
        while let [one, other, others @ ..] = rest {
            one.pass(from_left);
            other.pass(from_right);
            rest = others;
        }
        *left += WET * far;
        *right += WET * near;
    }
}

impl Echo {
    #[inline(always)]
    fn pass(&mut self, sound: f32) {
        let oldest = std::mem::replace(&mut self.line[self.at], sound + self.heard);
        self.heard += 0.6 * (oldest * self.loss - self.heard);
        self.at = if self.at + 1 == self.line.len() { 0 } else { self.at + 1 };
    }
}
