//! The small parts that every sound is made of. What runs for each sample is inlined by force,
//! since the page is compiled for size.

use std::f32::consts::TAU;

/// Samples a second. Nothing here reaches 16 kHz, and the browser resamples for the device.
pub const RATE: u32 = 32_000;
pub(crate) const HZ: f32 = RATE as f32;

pub(crate) fn samples(seconds: f32) -> usize {
    (seconds * HZ) as usize
}

/// What to multiply by at each sample, to fall to 1/e in `seconds`.
pub(crate) fn decay(seconds: f32) -> f32 {
    (-1.0 / (seconds * HZ)).exp()
}

/// A triangle wave of a phase that is counted in turns.
#[inline(always)]
pub(crate) fn triangle(turns: f32) -> f32 {
    let from_crest = turns - 0.25;
    1.0 - 4.0 * (from_crest - (from_crest + 0.5).floor()).abs()
}

/// The sine of a phase that is counted in turns, to five places.
#[inline(always)]
pub(crate) fn sine(turns: f32) -> f32 {
    let x = triangle(turns) * (TAU / 4.0);
    let xx = x * x;
    x * (1.0 - xx * (1.0 / 6.0 - xx * (1.0 / 120.0 - xx * (1.0 / 5040.0 - xx / 362_880.0))))
}

/// White noise through a band-pass filter that is about an octave and a half wide.
pub(crate) struct Hiss {
    noise: u32,
    slope: f32,
    scale: f32,
    band: f32,
    low: f32,
}

impl Hiss {
    pub(crate) fn new(hz: f32, seed: u32) -> Self {
        let noise = seed.wrapping_mul(0x9e37_79b9) | 1;
        let mut hiss = Self { noise, slope: 0.0, scale: 0.0, band: 0.0, low: 0.0 };
        hiss.tune(hz);
        hiss
    }

    pub(crate) fn tune(&mut self, hz: f32) {
        let turns = hz / HZ / 2.0;
        self.slope = sine(turns) / sine(turns + 0.25);
        self.scale = 1.0 / (1.0 + self.slope * (self.slope + 1.0));
    }

    #[inline(always)]
    pub(crate) fn next(&mut self) -> f32 {
        self.noise ^= self.noise << 13;
        self.noise ^= self.noise >> 17;
        self.noise ^= self.noise << 5;
        let white = self.noise as i32 as f32 / i32::MAX as f32;
        // A state-variable filter, which stays stable while it is retuned.
        let band = (self.band + self.slope * (white - self.low)) * self.scale;
        self.band = 2.0 * band - self.band;
        self.low += 2.0 * self.slope * band;
        band
    }
}
