//! A case as the player is given it, and its answer.

use club::{Roster, Viewer};
use game_core::{BySeat, Seat, Seats};

use crate::{Claim, Report};

pub(crate) const MOST_SEATS: usize = 8;

/// A frozen table. Nothing in it is secret: the answer follows from the reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    pub reports: BySeat<Report, MOST_SEATS>,
    /// The seats that have yet to speak. Their reports are blanks, and are no clues.
    pub unheard: Seats,
    /// How many seats are Mafia.
    pub mafia: usize,
    /// Whether one of them is the Godfather.
    pub godfather: bool,
    pub roster: Roster,
}

/// Who is Mafia.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    pub team: Seats,
    pub godfather: Option<Seat>,
}

impl Case {
    pub fn seats(&self) -> Seats {
        self.reports.seats()
    }

    pub fn heard(&self) -> Seats {
        self.seats() - self.unheard
    }

    /// The case with nothing of what `unheard` claim or report.
    pub(crate) fn without(mut self, unheard: Seats) -> Self {
        unheard.iter().for_each(|seat| self.reports[seat] = Report::BLANK);
        Self { unheard, ..self }
    }

    pub fn claim(&self, seat: Seat) -> Claim {
        self.reports[seat].claim()
    }

    /// The player is not at the table, so nobody is "you".
    pub fn viewer(&self) -> Viewer {
        Viewer::onlooker(self.roster)
    }

    pub fn name(&self, seat: Seat) -> &'static str {
        self.roster[seat].name()
    }

    /// Every team of the right size.
    pub(crate) fn teams(&self) -> impl Iterator<Item = Seats> + use<> {
        let size = self.mafia;
        subsets(self.seats()).filter(move |team| team.len() == size)
    }
}

/// Every subset of `seats`, each before any that contains it.
pub(crate) fn subsets(seats: Seats) -> impl Iterator<Item = Seats> {
    // Counts in binary: the first seat missing comes in, and those before it go out.
    std::iter::successors(Some(Seats::NONE), move |&subset| {
        let next = (seats - subset).first()?;
        Some(subset.with(next) - Seats::all(next.index()))
    })
}
