//! A count of ballots, or of voices.

use std::cmp::Reverse;

use game_core::{BySeat, Seat, Seats};
use midnight_table::Backing;

#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    /// Every seat that drew any, from the most down.
    pub rows: Vec<TallyRow>,
    pub players: usize,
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
        Self { rows, players: choices.len() }
    }

    pub fn row(&self, seat: Seat) -> Option<TallyRow> {
        self.rows.iter().copied().find(|row| row.seat == seat)
    }

    pub fn leader(&self) -> Option<TallyRow> {
        self.rows.first().copied().filter(|row| row.is_leading)
    }
}

/// How the room stands, by what has been said aloud.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// The two seats that most have declared against. Every seat's own card has its count.
    pub front_runners: Tally,
    pub majority: usize,
    pub voters: usize,
    /// None once the player is out.
    pub backing: Option<Backing>,
}
