//! The results of one mode's dailies.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Day;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dailies(BTreeMap<Day, DailyResult>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    /// The id of the match.
    pub id: String,
    pub won: bool,
    /// From the match's [`crate::Credit`].
    pub summary: String,
}

impl Dailies {
    pub fn on(&self, day: Day) -> Option<&DailyResult> {
        self.0.get(&day)
    }

    /// Days played in a row. Today's doesn't break it while it can still be played.
    pub fn streak(&self, today: Day) -> usize {
        let days = (0..=today.0).rev().skip(usize::from(self.on(today).is_none()));
        days.take_while(|&day| self.on(Day(day)).is_some()).count()
    }

    /// A date keeps its first result.
    pub(crate) fn add(&mut self, day: Day, result: DailyResult) {
        self.0.entry(day).or_insert(result);
    }

    pub(crate) fn of_match(&mut self, id: &str) -> Option<&mut DailyResult> {
        self.0.values_mut().find(|result| result.id == id)
    }

    pub(crate) fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(day, result)| self.add(day, result));
    }
}
