//! A count of ballots, or of voices.

use std::cmp::Reverse;

use game_core::{BySeat, Seat, Seats};
use midnight_table::Backing;

use super::centre::{Thread, ThreadKind};
use super::seat::Counter;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    /// Every seat that drew any, from the most down.
    pub rows: Vec<TallyRow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TallyRow {
    pub seat: Seat,
    pub voters: Seats,
    /// It has more than any other.
    pub is_leading: bool,
}

impl Tally {
    /// From whom each seat chose.
    pub fn new(choices: &BySeat<Option<Seat>>) -> Self {
        let row = |seat| {
            let voters = choices.seats_where(|choice| choice == Some(seat));
            (!voters.is_empty()).then_some(TallyRow { seat, voters, is_leading: false })
        };
        let mut rows: Vec<_> = choices.seats().iter().filter_map(row).collect();
        rows.sort_by_key(|row| Reverse(row.voters.len()));
        let second = rows.get(1).map_or(0, |row| row.voters.len());
        if let Some(first) = rows.first_mut() {
            first.is_leading = first.voters.len() > second;
        }
        Self { rows }
    }

    pub fn row(&self, seat: Seat) -> Option<TallyRow> {
        self.rows.iter().copied().find(|row| row.seat == seat)
    }

    pub fn leader(&self) -> Option<Seat> {
        self.rows.first().filter(|row| row.is_leading).map(|row| row.seat)
    }

    pub fn against(&self, seat: Seat) -> Seats {
        self.row(seat).map_or(Seats::NONE, |row| row.voters)
    }

    /// The two highest counts: "5 to 2".
    pub fn score(&self) -> String {
        let count = |rank| self.rows.get(rank).map_or(0, |row: &TallyRow| row.voters.len());
        format!("{} to {}", count(0), count(1))
    }

    /// The vote badge of `seat`, if these are the ballots of `day`.
    pub fn counter(&self, seat: Seat, day: u32) -> Option<Counter> {
        let TallyRow { voters, is_leading, .. } = self.row(seat)?;
        Some(Counter { count: voters.len(), day, is_leading, is_past: false })
    }

    /// An arrow from each voter to their choice.
    pub fn threads(&self) -> Vec<Thread> {
        let arrows = |&TallyRow { seat: to, voters, is_leading }| {
            let kind = if is_leading { ThreadKind::Leading } else { ThreadKind::Against };
            voters.iter().map(move |from| Thread { from, to, kind })
        };
        self.rows.iter().flat_map(arrows).collect()
    }
}

/// How the room stands, by what has been said aloud.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// Whom each seat has declared against.
    pub voices: Tally,
    /// None once the player is out.
    pub backing: Option<Backing>,
}
