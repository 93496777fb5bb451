//! Points on the screen, and the curves that motion follows.

use std::f64::consts::TAU;
use std::ops::{Add, Mul, Sub};

use crate::numbers::Within;

/// A position or an offset, in CSS pixels.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
}

pub(super) const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    /// The unit vector that is `turns` of a circle clockwise from the right.
    pub(super) fn around(turns: f64) -> Self {
        point(wave(turns + 0.25), wave(turns))
    }

    pub(super) fn toward(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    pub(super) fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// A sine with a period of 1. The browser's own saves shipping another.
pub(super) fn wave(turns: f64) -> f64 {
    js_sys::Math::sin(turns * TAU)
}

/// Rises from 0 to 1 and falls back as `t` runs from 0 to 1.
pub(super) fn swell(t: f64) -> f64 {
    4.0 * unit(t) * (1.0 - unit(t))
}

pub(super) fn ease_out(t: f64) -> f64 {
    let left = 1.0 - unit(t);
    1.0 - left * left * left
}

pub(super) fn unit(t: f64) -> f64 {
    t.within(0.0, 1.0)
}

/// What is left of `t` above the whole number below it.
pub(super) fn cycle(t: f64) -> f64 {
    t - t.floor()
}

/// Fixed numbers in `0.0..1.0` for particle `index`, so that particles need no state.
pub(super) fn scatter(index: u32) -> [f64; 4] {
    let bits = table::Seed(0).branch(index.into()).0;
    [0, 16, 32, 48].map(|shift| f64::from((bits >> shift) as u16) / 65536.0)
}
