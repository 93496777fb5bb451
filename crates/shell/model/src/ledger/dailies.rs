//! The results of one mode's dailies.

use std::collections::BTreeMap;

use super::sitting::{End, Sitting};
use crate::daily::{Daily, Go};
use crate::utc_day::UtcDay;

/// Only the first go at a date can give its result, in whichever browser that was.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dailies(BTreeMap<UtcDay, Vec<DailyResult>>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyResult {
    /// The id of the sitting.
    pub id: String,
    pub end: End,
    pub summary: String,
    /// Empty if it was played before there were any.
    pub symbols: String,
    /// The lowest comes first. One that a balance counts can't be uncounted, so it leads.
    rank: (bool, bool, u64),
}

impl Dailies {
    pub(super) const NONE: Self = Self(BTreeMap::new());

    pub(super) fn note(&mut self, day: UtcDay, sitting: &Sitting) {
        let (id, summary) = (sitting.id.to_owned(), sitting.summary.to_owned());
        let rank = (!sitting.more.carried, sitting.more.uncredited, sitting.unix_ms);
        let goes = self.0.entry(day).or_default();
        let place = goes.partition_point(|go| (go.rank, &go.id) < (rank, &id));
        let symbols = sitting.more.symbols.clone();
        goes.insert(place, DailyResult { id, end: sitting.end, summary, symbols, rank });
    }

    pub fn on(&self, day: UtcDay) -> Option<&DailyResult> {
        let goes = self.0.get(&day)?;
        goes.iter().find(|go| go.id == goes[0].id && go.end.is_result())
    }

    /// Whether another sitting than `id` had the first go at `day`.
    pub(super) fn is_spent(&self, day: UtcDay, id: &str) -> bool {
        self.0.get(&day).is_some_and(|goes| goes[0].id != id)
    }

    /// What the sitting `id` counts for.
    pub fn go(&self, Daily { day, begun }: Daily, id: &str) -> Go {
        if begun > day {
            Go::Late
        } else if begun < day || self.is_spent(day, id) {
            Go::Practice
        } else {
            Go::Counts
        }
    }

    /// Days played in a row. Today's doesn't break it until the day is over.
    pub fn streak(&self, today: UtcDay) -> usize {
        let days = (0..=today.0).rev().skip(usize::from(self.on(today).is_none()));
        days.take_while(|&day| self.on(UtcDay(day)).is_some()).count()
    }
}
