//! Matches, wins and streaks, added up from a mode's sittings.

use std::collections::BTreeSet;

use game_core::Level;

use super::dailies::Dailies;
use super::sitting::{Balance, End, Sitting};

/// The figures of one group of a mode's sittings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Totals {
    pub group: Group,
    pub matches: u32,
    pub wins: u32,
    /// Wins in a row, up to the latest match.
    pub streak: u32,
    pub best_streak: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    All,
    Opponents(String),
    Role(String),
}

pub(crate) const ALL: &str = "all";

impl Group {
    fn named(name: &str) -> Self {
        match name {
            ALL => Self::All,
            _ if name.parse::<Level>().is_ok() => Self::Opponents(name.to_owned()),
            _ => Self::Role(name.to_owned()),
        }
    }

    fn name(&self) -> &str {
        match self {
            Self::All => ALL,
            Self::Opponents(name) | Self::Role(name) => name,
        }
    }
}

/// The groups, in order.
#[derive(Default)]
struct Rows(Vec<Totals>);

/// `sittings` are oldest first. One that ended in two browsers counts as it ended first.
pub(super) fn add_up(sittings: &[Sitting], dailies: &Dailies) -> Vec<Totals> {
    let is_carried = |it: &&Sitting| it.more.carried || it.end == End::Balance;
    let mut counted = BTreeSet::new();
    counted.extend(sittings.iter().filter(is_carried).map(|it| it.id));
    let (mut rows, mut balances) = (Rows::default(), Vec::new());
    for sitting in sittings {
        for balance in &sitting.more.balance {
            rows.carry(balance, largest_of(&mut balances, sitting.id, &balance.group));
        }
        let is_practice = sitting.day().is_some_and(|day| dailies.is_spent(day, sitting.id));
        if sitting.end.is_result() && !is_practice && counted.insert(sitting.id) {
            for group in [ALL, sitting.opponents, sitting.role] {
                rows.count(group, sitting.end == End::Won);
            }
        }
    }
    rows.0
}

/// The matches and wins that have been carried over for a browser and a group.
type Carried<'a> = ((&'a str, &'a str), [u32; 2]);

fn largest_of<'a, 'b>(
    balances: &'b mut Vec<Carried<'a>>,
    browser: &'a str,
    group: &'a str,
) -> &'b mut [u32; 2] {
    let known = balances.iter().position(|&(key, _)| key == (browser, group));
    let index = known.unwrap_or_else(|| {
        balances.push(((browser, group), [0, 0]));
        balances.len() - 1
    });
    &mut balances[index].1
}

impl Rows {
    fn row(&mut self, name: &str) -> &mut Totals {
        let index = self.0.iter().position(|row| row.group.name() == name).unwrap_or_else(|| {
            let group = Group::named(name);
            let place = self.0.partition_point(|row| row.group < group);
            self.0.insert(place, Totals { group, matches: 0, wins: 0, streak: 0, best_streak: 0 });
            place
        });
        &mut self.0[index]
    }

    fn count(&mut self, group: &str, won: bool) {
        if !group.is_empty() {
            let row = self.row(group);
            row.matches = row.matches.saturating_add(1);
            row.wins = row.wins.saturating_add(won.into());
            row.streak = if won { row.streak.saturating_add(1) } else { 0 };
            row.best_streak = row.best_streak.max(row.streak);
        }
    }

    /// A browser's later balance includes its earlier ones, so only what it adds is added.
    fn carry(&mut self, balance: &Balance, [matches, wins]: &mut [u32; 2]) {
        let row = self.row(&balance.group);
        row.matches = row.matches.saturating_add(balance.matches.saturating_sub(*matches));
        row.wins = row.wins.saturating_add(balance.wins.saturating_sub(*wins));
        (*matches, *wins) = (balance.matches.max(*matches), balance.wins.max(*wins));
        row.streak = balance.streak.unwrap_or(row.streak);
        row.best_streak = row.best_streak.max(balance.best_streak);
    }
}
