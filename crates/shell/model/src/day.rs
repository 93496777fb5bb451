//! The dates of dailies, which are UTC's so that everyone has the same one.

use game_core::Seed;
use serde::{Deserialize, Serialize};

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// A date, as the number of days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    pub const fn at(unix_ms: u64) -> Self {
        Self((unix_ms / DAY_MS) as u32)
    }

    pub const fn start_unix_ms(self) -> u64 {
        self.0 as u64 * DAY_MS
    }

    /// How long it is from `unix_ms` to the next date, as in `5 h 12 min`.
    pub fn time_to_next(unix_ms: u64) -> String {
        let minutes = (DAY_MS - unix_ms % DAY_MS).div_ceil(60_000);
        match (minutes / 60, minutes % 60) {
            (0, minutes) => format!("{minutes} min"),
            (hours, 0) => format!("{hours} h"),
            (hours, minutes) => format!("{hours} h {minutes} min"),
        }
    }

    /// The seed of a mode's daily on this date.
    pub fn seed(self, mode: &str) -> Seed {
        mode.bytes().fold(Seed(self.0.into()), |seed, letter| seed.branch(letter.into()))
    }

    /// The date whose daily has `seed`, for what was saved without one.
    pub(crate) fn of_seed(mode: &str, seed: Seed) -> Option<Self> {
        const YEARS_2024_TO_2052: std::ops::Range<u32> = 20_000..30_000;
        YEARS_2024_TO_2052.map(Self).find(|day| day.seed(mode) == seed)
    }
}
