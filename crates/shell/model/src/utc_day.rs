//! The dates of dailies, which are UTC's so that everyone has the same one.

use std::fmt;
use std::str::FromStr;

use game_core::{BadOption, Seed};
use serde::{Deserialize, Serialize};
use time::{Date, Month};

const DAY_MS: u64 = 24 * 60 * 60 * 1000;
/// The Julian day of 1 January 1970.
const EPOCH: u32 = 2_440_588;

/// A date, as the number of days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct UtcDay(pub u32);

impl UtcDay {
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

/// As `2027-03-04`. A clock that is past the year 9999 gives its last day.
impl fmt::Display for UtcDay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let julian = i32::try_from(self.0.saturating_add(EPOCH)).unwrap_or(i32::MAX);
        let (year, month, day) =
            Date::from_julian_day(julian).unwrap_or(Date::MAX).to_calendar_date();
        write!(f, "{year}-{:02}-{day:02}", u8::from(month))
    }
}

impl FromStr for UtcDay {
    type Err = BadOption;

    fn from_str(text: &str) -> Result<Self, BadOption> {
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
            let date =
                Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()?;
            u32::try_from(date.to_julian_day()).ok()?.checked_sub(EPOCH).map(Self)
        };
        let allowed = "a real date from 1970 on, written YYYY-MM-DD";
        let day = read().filter(|day| day.to_string() == text);
        day.ok_or_else(|| BadOption::value("date", text, allowed))
    }
}
