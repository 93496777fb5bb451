//! The steps that are told as a grid of seats against seats: suspicions and votes.

use game_core::{Seat, Seats};
use midnight_table::{Review, ReviewedRound};

/// A smaller change from one day to the next, in points, is not worth marking.
const NOTABLE_SHIFT: u8 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub label: &'static str,
    pub columns: Seats,
    pub rows: Vec<(Seat, Vec<Cell>)>,
    /// The name of the row that sums up each column, and its cells.
    pub footer: (&'static str, Vec<Cell>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    Empty,
    Ballot,
    /// `heat` is how strongly it is coloured, from 0 to 100.
    Number {
        value: u8,
        heat: u8,
        shift: Option<i16>,
    },
}

/// The player has no row, since nobody knows what the player thought.
pub fn suspicions(review: &Review, round: usize) -> Grid {
    let today = &review.rounds[round];
    let yesterday = round.checked_sub(1).map(|before| &review.rounds[before]);
    let columns = living(today);
    let row = |read: &dyn Fn(&ReviewedRound, Seat) -> Option<u8>| {
        let cell = |suspect| {
            let Some(value) = read(today, suspect) else { return Cell::Empty };
            let before = yesterday.and_then(|round| read(round, suspect));
            let before = before.filter(|before| before.abs_diff(value) >= NOTABLE_SHIFT);
            let shift = before.map(|before| i16::from(value) - i16::from(before));
            Cell::Number { value, heat: value, shift }
        };
        columns.iter().map(cell).collect()
    };
    let own_row = |seat| (seat, row(&|round, suspect| suspicion(round, seat, suspect)));
    Grid {
        label: "Suspicions",
        columns,
        rows: columns.iter().filter(|&seat| !review.viewer().is_at(seat)).map(own_row).collect(),
        footer: ("Town", row(&|round, suspect| review.town_suspicion(round, suspect))),
    }
}

pub fn votes(review: &Review, round: usize) -> Option<Grid> {
    let vote = review.rounds[round].vote?;
    let columns = vote.ballots.seats_where(|ballot| ballot.is_some());
    let row = |voter: Seat| {
        let cell =
            |seat| if vote.ballots[voter] == Some(seat) { Cell::Ballot } else { Cell::Empty };
        (voter, columns.iter().map(cell).collect())
    };
    let total = |seat| {
        let heat = if vote.out == Some(seat) { 100 } else { 0 };
        Cell::Number { value: vote.voters_for(seat).len() as u8, heat, shift: None }
    };
    let (rows, totals) = (columns.iter().map(row).collect(), columns.iter().map(total).collect());
    Some(Grid { label: "Votes", columns, rows, footer: ("Total", totals) })
}

pub(super) fn living(round: &ReviewedRound) -> Seats {
    round.suspicions.iter().map(|(seat, _)| *seat).collect()
}

/// Whom `seat` suspected most, unless it was torn.
pub(super) fn prime_suspect(round: &ReviewedRound, seat: Seat) -> Option<Seat> {
    let score = |suspect| suspicion(round, seat, suspect);
    let best = living(round).iter().map(score).max().flatten();
    let most: Seats = living(round).iter().filter(|&suspect| score(suspect) == best).collect();
    most.first().filter(|_| most.len() == 1)
}

/// `None` unless they are two different living seats.
fn suspicion(round: &ReviewedRound, seat: Seat, suspect: Seat) -> Option<u8> {
    let row = |wanted| round.suspicions.iter().find(|(seat, _)| *seat == wanted);
    let (_, odds) = row(suspect).and(row(seat))?;
    (seat != suspect).then(|| odds[suspect])
}
