//! The days of the daily case.

use std::fmt;
use std::str::FromStr;

use game_core::{BadOption, Seed};
use time::{Month, OffsetDateTime, Weekday};

use crate::Grade;

/// A day in UTC, from 1970 to 9999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(time::Date);

impl Date {
    const FIRST: time::Date = OffsetDateTime::UNIX_EPOCH.date();

    /// The date at a moment. A clock that is past the last date gives that one.
    pub fn at(unix_ms: u64) -> Self {
        let moment = OffsetDateTime::from_unix_timestamp((unix_ms / 1000) as i64);
        Self(moment.map_or(time::Date::MAX, OffsetDateTime::date))
    }

    pub fn start_unix_ms(self) -> u64 {
        self.0.midnight().assume_utc().unix_timestamp() as u64 * 1000
    }

    /// The days of this one's week up to and including it, from Monday.
    pub fn week_so_far(self) -> Vec<Self> {
        let earlier = std::iter::successors(Some(self.0), |day| day.previous_day());
        let days = earlier.take(self.0.weekday().number_from_monday().into());
        let mut week: Vec<_> = days.filter(|&day| day >= Self::FIRST).map(Self).collect();
        week.reverse();
        week
    }

    pub fn grade(self) -> Grade {
        match self.0.weekday() {
            Weekday::Monday | Weekday::Tuesday => Grade::Easy,
            Weekday::Wednesday | Weekday::Thursday => Grade::Medium,
            Weekday::Friday | Weekday::Saturday => Grade::Hard,
            Weekday::Sunday => Grade::Fiendish,
        }
    }

    /// The date's digits, so that 25 December 2026 has the seed 20261225.
    pub(crate) fn seed(self) -> Seed {
        let (year, month, day) = self.0.to_calendar_date();
        Seed(year as u64 * 10_000 + month as u64 * 100 + u64::from(day))
    }

    /// "Friday"
    pub fn weekday(self) -> String {
        self.0.weekday().to_string()
    }

    /// "25 December"
    pub fn day_and_month(self) -> String {
        format!("{} {}", self.0.day(), self.0.month())
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Date {
    type Err = BadOption;

    fn from_str(text: &str) -> Result<Self, BadOption> {
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
            time::Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()
        };
        let date = read().filter(|date| *date >= Self::FIRST && date.to_string() == text);
        let allowed = "a real date from 1970 on, written YYYY-MM-DD";
        date.map(Self).ok_or_else(|| BadOption::value("date", text, allowed))
    }
}
