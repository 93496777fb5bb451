//! A trumpet with a mute in its bell.

use crate::note::Note;
use crate::signal::{HZ, Hiss, decay, sine};

/// The mute's resonances: where each lies, how wide it is, and how strong.
const FORMANTS: [(f32, f32, f32); 3] =
    [(800.0, 350.0, 0.7), (1750.0, 450.0, 1.0), (3100.0, 600.0, 0.35)];
const HIGHEST_HZ: f32 = 6500.0;
const VIBRATO_HZ: f32 = 5.2;

pub(super) struct Horn {
    /// The strength of each harmonic at full breath.
    harmonics: Vec<f32>,
    hz: f32,
    phase: f32,
    /// In seconds.
    age: f32,
    length: f32,
    level: f32,
    /// How much of the attack is still to come, from 1 to 0.
    onset: f32,
    /// How flat it still is, as a fraction of its pitch.
    scoop: f32,
    breath: Hiss,
    /// The slow noise of a lip that is never quite still.
    lip: Hiss,
}

impl Horn {
    pub(super) fn new(note: &Note, seed: u32) -> Self {
        let hz = note.hz();
        let resonance = |at: f32| {
            let near = |&(middle, width, gain): &(f32, f32, f32)| {
                gain / (1.0 + ((at - middle) / width).powi(2))
            };
            FORMANTS.iter().map(near).sum::<f32>()
        };
        let count = (HIGHEST_HZ / hz) as usize;
        let harmonics: Vec<_> = (1..=count).map(|n| resonance(hz * n as f32)).collect();
        let strength = harmonics.iter().map(|it| it * it).sum::<f32>().sqrt();
        Self {
            harmonics,
            hz,
            phase: 0.0,
            age: 0.0,
            length: note.seconds,
            level: 0.36 * note.force / strength,
            onset: 1.0,
            // A long note is leant into from below.
            scoop: if note.seconds > 0.5 { 0.04 } else { 0.012 },
            breath: Hiss::new(2100.0, seed),
            lip: Hiss::new(14.0, !seed),
        }
    }

    pub(super) fn fill(&mut self, out: &mut [f32]) {
        let (speaking, settling) = (decay(0.022), decay(0.045));
        for sample in out {
            self.age += 1.0 / HZ;
            if self.age < 1.0 {
                self.onset *= speaking;
                self.scoop *= settling;
            }
            // Vibrato comes late, as the note begins to fade.
            let late = ((self.age - 0.3) * 2.0).clamp(0.0, 1.0);
            let waver = late * sine(self.age * VIBRATO_HZ) + 9.0 * self.lip.next();
            self.phase += self.hz / HZ * (1.0 - self.scoop + 0.007 * waver);
            self.phase -= self.phase.floor();
            let fading = 1.0 / (1.0 + 0.5 * self.age / (self.length + 0.3));
            let air = (1.0 - self.onset) * fading * (1.0 + 0.06 * waver);
            let tone = self.tone(0.55 + 0.4 * air);
            let breath = self.breath.next() * (0.1 + 0.7 * self.onset);
            *sample = (tone + breath) * air * self.level;
        }
    }

    /// Brass brightens as it is blown: each harmonic has `brightness` times the share of the last.
    #[inline(always)]
    fn tone(&self, brightness: f32) -> f32 {
        // Each harmonic's sine follows from the two below it.
        let (step, shrink) = (2.0 * brightness * sine(self.phase + 0.25), brightness * brightness);
        let (mut below, mut here, mut sum) = (0.0, sine(self.phase), 0.0);
        let mut rest = self.harmonics.as_slice();
        while let [strength, above @ ..] = rest {
            sum += strength * here;
            (below, here, rest) = (here, step * here - shrink * below, above);
        }
        sum
    }
}
