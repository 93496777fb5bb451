//! What the player takes each seat for.

use game_core::{BySeat, Seat, Seats};
use serde::Serialize;

use crate::case::MOST_SEATS;
use crate::{Answer, Case, Facts, Part};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    #[default]
    Blank,
    Town,
    /// Any Mafia, the Godfather included.
    Mafia,
    Godfather,
}

impl Mark {
    pub const ALL: [Self; 4] = [Self::Blank, Self::Town, Self::Mafia, Self::Godfather];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Blank => "blank",
            Self::Town => "town",
            Self::Mafia => "mafia",
            Self::Godfather => "godfather",
        }
    }

    /// The marks that make sense in `case`.
    pub fn offered(case: &Case) -> &'static [Self] {
        if case.godfather { &Self::ALL } else { &Self::ALL[..3] }
    }

    /// The most that `facts` allow a seat to be marked.
    pub fn known(facts: Facts, seat: Seat) -> Self {
        let covers = |mark: &Self| {
            Part::ALL.iter().all(|part| mark.parts().contains(part) || !facts.allows(seat, *part))
        };
        Self::ALL.into_iter().rfind(covers).unwrap_or_default()
    }

    pub(crate) const fn parts(self) -> &'static [Part] {
        match self {
            Self::Blank => &Part::ALL,
            Self::Town => &[Part::Town],
            Self::Mafia => Part::MAFIA,
            Self::Godfather => &[Part::Godfather],
        }
    }
}

/// A mark for each seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks(pub BySeat<Mark, MOST_SEATS>);

impl Marks {
    pub fn blank(case: &Case) -> Self {
        Self(BySeat::filled(case.reports.len(), Mark::Blank))
    }

    /// The seats marked as any kind of Mafia.
    pub fn team(self) -> Seats {
        self.0.seats_where(|mark| matches!(mark, Mark::Mafia | Mark::Godfather))
    }

    pub(crate) fn wrong(self, answer: Answer) -> Seats {
        let is_wrong = |&seat: &Seat| !self.0[seat].parts().contains(&answer.part(seat));
        self.0.seats().iter().filter(is_wrong).collect()
    }

    /// What the marks on `seats` assert.
    pub(crate) fn facts(self, case: &Case, seats: Seats) -> Facts {
        let assert = |facts: Facts, seat| facts.with(Seats::only(seat), self.0[seat].parts());
        seats.iter().fold(Facts::at_first(case), assert)
    }
}
