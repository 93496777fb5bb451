//! Hints, which start from the player's marks.

use game_core::{Seat, Seats};
use serde::Serialize;

use crate::{Case, Facts, Mark, Marks, Step};

/// What a hint leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    /// This seat's mark is wrong.
    Mistake(Seat),
    /// This seat is the next that can be marked.
    Next(Seat),
    /// Every Mafia is marked.
    Done,
}

/// How much of a hint has been given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Clues,
    Seat,
    Reasoning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub lead: Lead,
    pub stage: Stage,
    /// The way there, from those of `marks` that are right.
    pub steps: Vec<Step>,
    /// The marks that it was asked with.
    pub marks: Marks,
}

impl Lead {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Mistake(seat) | Self::Next(seat) => Some(seat),
            Self::Done => None,
        }
    }
}

impl Stage {
    pub(crate) fn next(self) -> Self {
        match self {
            Self::Clues => Self::Seat,
            Self::Seat | Self::Reasoning => Self::Reasoning,
        }
    }
}

impl Hint {
    /// The first thing that reasoning from the right marks shows about a wrong one, or else about
    /// a seat with none.
    pub fn new(case: &Case, marks: Marks) -> Self {
        let wrong = marks.wrong(case.answer());
        if wrong.is_empty() && marks.team().len() == case.mafia {
            return Self { lead: Lead::Done, stage: Stage::Reasoning, steps: Vec::new(), marks };
        }
        let blank = marks.0.seats_where(|mark| mark == Mark::Blank);
        let goal = |facts: Facts| {
            let refutes = |seat: Seat, mark: Mark| {
                let against = Facts::default().with(Seats::only(seat), mark.parts()).opposite();
                against.beyond(facts).is_empty().then_some(against)
            };
            if wrong.is_empty() {
                blank.iter().find_map(|s| refutes(s, Mark::Town).or(refutes(s, Mark::Mafia)))
            } else {
                wrong.iter().find_map(|seat| refutes(seat, marks.0[seat]))
            }
        };
        let (reached, steps) = case.reason(marks.facts(case, case.seats() - wrong), &goal);
        let lead = if wrong.is_empty() { Lead::Next } else { Lead::Mistake };
        let lead = reached.seats().first().map_or(Lead::Done, lead);
        Self { lead, stage: Stage::Clues, steps, marks }
    }

    /// Whether it has yet to be acted on, now that the marks are `marks`.
    pub(crate) fn stands_with(&self, marks: Marks) -> bool {
        match self.lead {
            Lead::Mistake(seat) | Lead::Next(seat) => self.marks.0[seat] == marks.0[seat],
            Lead::Done => self.marks.team() == marks.team(),
        }
    }

    /// The seats whose claims and reports it uses.
    pub fn speakers(&self) -> Seats {
        self.steps.iter().fold(Seats::NONE, |seats, step| seats | step.speakers())
    }
}
