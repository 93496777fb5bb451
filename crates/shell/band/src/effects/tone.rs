//! What effects are made of.

use crate::signal::{HZ, Hiss, RATE, sine, triangle};

pub type Sound = &'static [Tone];

/// One voice of a sound: `Tone::sine(660.0).to(220.0).at(80).lasting(300).gain(0.2)`.
#[derive(Clone, Copy)]
pub struct Tone {
    wave: Wave,
    from_hz: f32,
    to_hz: f32,
    delay_ms: u16,
    length_ms: u16,
    attack_ms: u16,
    gain: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
    Noise,
}

impl Tone {
    const fn new(wave: Wave, hz: f32) -> Self {
        Self { wave, from_hz: hz, to_hz: hz, delay_ms: 0, length_ms: 150, attack_ms: 4, gain: 0.2 }
    }

    pub const fn sine(hz: f32) -> Self {
        Self::new(Wave::Sine, hz)
    }

    pub const fn triangle(hz: f32) -> Self {
        Self::new(Wave::Triangle, hz)
    }

    pub const fn square(hz: f32) -> Self {
        Self::new(Wave::Square, hz)
    }

    pub const fn saw(hz: f32) -> Self {
        Self::new(Wave::Saw, hz)
    }

    /// A band of noise around `hz`.
    pub const fn noise(hz: f32) -> Self {
        Self::new(Wave::Noise, hz)
    }

    /// Glides to `to_hz`.
    pub const fn to(self, to_hz: f32) -> Self {
        Self { to_hz, ..self }
    }

    pub const fn at(self, delay_ms: u16) -> Self {
        Self { delay_ms, ..self }
    }

    pub const fn lasting(self, length_ms: u16) -> Self {
        Self { length_ms, ..self }
    }

    /// Fades in, where a tone is otherwise struck.
    pub const fn swelling(self, attack_ms: u16) -> Self {
        Self { attack_ms, ..self }
    }

    pub const fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    fn add_to(&self, out: &mut [f32], loudness: f32, seed: u32) {
        /// Where a tone has died away.
        const SILENCE: f32 = 0.0001;
        let (attack, length) = (samples(self.attack_ms), samples(self.length_ms));
        let glide = ((self.to_hz / self.from_hz).ln() / length as f32).exp();
        let decay = ((SILENCE / self.gain).ln() / (length - attack) as f32).exp();
        let mut hiss = Hiss::new(self.from_hz, seed);
        let (mut step, mut phase, mut level) = (self.from_hz / HZ, 0.0, 0.0);
        for (age, sample) in out[samples(self.delay_ms)..][..length].iter_mut().enumerate() {
            if self.wave == Wave::Noise && age % 32 == 0 {
                hiss.tune(step * HZ);
            }
            *sample += level
                * loudness
                * match self.wave {
                    Wave::Sine => sine(phase),
                    Wave::Triangle => blunt_triangle(phase, step),
                    Wave::Square => saw(phase + 0.5, step) - saw(phase, step),
                    Wave::Saw => saw(phase + 0.5, step),
                    Wave::Noise => 0.82 * hiss.next(),
                };
            level = if age < attack { level + self.gain / attack as f32 } else { level * decay };
            phase += step;
            phase -= phase.floor();
            step *= glide;
        }
    }
}

/// The samples of a sound, in one channel. They are the same every time.
pub fn render(sound: &[Tone], loudness: f32) -> Vec<f32> {
    let end = sound.iter().map(|tone| tone.delay_ms + tone.length_ms).max();
    let mut out = vec![0.0; samples(end.unwrap_or(0))];
    for (seed, tone) in (1..).zip(sound) {
        tone.add_to(&mut out, loudness, seed);
    }
    out
}

fn samples(ms: u16) -> usize {
    usize::from(ms) * (RATE / 1000) as usize
}

/// A ramp whose drop is rounded over a `step` on either side, so that it doesn't alias.
fn saw(turns: f32, step: f32) -> f32 {
    let phase = turns - turns.floor();
    0.85 * (2.0 * phase - 1.0 + nearness(phase, step).powi(2) - nearness(1.0 - phase, step).powi(2))
}

/// A triangle whose corners are rounded likewise.
fn blunt_triangle(phase: f32, step: f32) -> f32 {
    let sharp = triangle(phase);
    let rounding = nearness((1.0 - sharp.abs()) / 4.0, step).powi(3) * step * (4.0 / 3.0);
    sharp - rounding.copysign(sharp)
}

#[inline(always)]
fn nearness(distance: f32, step: f32) -> f32 {
    if distance < step { 1.0 - distance / step } else { 0.0 }
}
