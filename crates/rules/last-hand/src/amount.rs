//! A number that chance may still have a say in.

use std::fmt;

/// From `low` to `high`, both included. Its text is `22` or `10–35`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Amount {
    pub low: u32,
    pub high: u32,
}

impl Amount {
    pub const fn exactly(number: u32) -> Self {
        Self { low: number, high: number }
    }

    /// The smallest amount that holds both.
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    #[must_use]
    pub fn map(self, change: impl Fn(u32) -> u32) -> Self {
        Self { low: change(self.low), high: change(self.high) }
    }

    #[inline]
    pub fn mean(self) -> f32 {
        (self.low + self.high) as f32 / 2.0
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { low, high } = self;
        if low == high { write!(f, "{low}") } else { write!(f, "{low}–{high}") }
    }
}
