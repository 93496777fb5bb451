//! Points on the screen, and the curves that motion follows.

use std::f64::consts::TAU;
use std::ops::{Add, Mul, Sub};

/// A position or an offset, in CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

/// A rectangle on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub corner: Point,
    pub size: Point,
}

/// Where an effect happens.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mark {
    pub at: Point,
    /// The surface beneath, over which ripples spread.
    pub floor: Point,
    /// The size on screen of one unit of a figure's picture.
    pub scale: f64,
    /// 1 if numbers float to its right, and -1 if to its left.
    pub facing: f64,
}

impl Mark {
    pub fn new(at: Point, scale: f64) -> Self {
        Self { at, floor: at, scale, facing: 1.0 }
    }
}

impl Point {
    /// The unit vector that is `turns` of a circle clockwise from the right.
    pub fn around(turns: f64) -> Self {
        point(wave(turns + 0.25), wave(turns))
    }

    pub fn toward(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    pub fn length(self) -> f64 {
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

/// A sine with a period of 1.
pub fn wave(turns: f64) -> f64 {
    (turns * TAU).sin()
}

/// Rises from 0 to 1 and falls back as `t` runs from 0 to 1.
pub fn swell(t: f64) -> f64 {
    4.0 * unit(t) * (1.0 - unit(t))
}

pub fn ease_out(t: f64) -> f64 {
    let left = 1.0 - unit(t);
    1.0 - left * left * left
}

pub fn unit(t: f64) -> f64 {
    t.clamp(0.0, 1.0)
}

/// What is left of `t` above the whole number below it.
pub fn cycle(t: f64) -> f64 {
    t - t.floor()
}

/// Fixed numbers in `0.0..1.0` for particle `index`, so that particles need no state.
pub fn scatter(index: u32) -> [f64; 4] {
    let bits = game_core::Seed(0).branch(index.into()).0;
    [0, 16, 32, 48].map(|shift| f64::from((bits >> shift) as u16) / 65536.0)
}
