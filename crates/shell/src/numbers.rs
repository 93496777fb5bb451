//! Arithmetic that both scenes need.

pub trait Within {
    /// Like `clamp`, but `high` wins where the bounds cross. `clamp` would panic there, and its
    /// message links 5 KB of float formatting.
    fn within(self, low: Self, high: Self) -> Self;
}

impl Within for f32 {
    fn within(self, low: Self, high: Self) -> Self {
        self.max(low).min(high)
    }
}

impl Within for f64 {
    fn within(self, low: Self, high: Self) -> Self {
        self.max(low).min(high)
    }
}
