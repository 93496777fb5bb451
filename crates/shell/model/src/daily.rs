//! A go at a daily, and whether it counts.

use crate::utc_day::UtcDay;

/// A go at the daily of `day`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub day: UtcDay,
    pub begun: UtcDay,
}

/// What a sitting counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Go {
    Counts,
    /// A daily begun after its date is an ordinary sitting: it can't mend a streak.
    Late,
    /// It counts for nothing: a daily begun early, another go at one, the guided match, or a table
    /// that a link has arranged.
    Practice,
}
