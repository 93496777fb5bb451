//! Trying a marking, or an answer, against the reports.

use game_core::{BySeat, Seat, Seats};

use crate::case::MOST_SEATS;
use crate::worlds::{WorldSet, Worlds};
use crate::{Case, Clue, Marks, Part};

/// What a marking makes of one seat's story.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Open,
    True,
    /// It is false, so the seat would be Mafia.
    Lie,
    /// It is false or clashes with another, though the seat would be Town.
    Broken,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub standings: BySeat<Standing, MOST_SEATS>,
    /// The clues that fail, however the blank seats are filled in.
    pub broken: Vec<Clue>,
    /// Whether the marks are the case's answer.
    pub solves: bool,
}

/// Why a team is not the Mafia.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Objection {
    pub clue: Clue,
    /// The choice of Godfather that it depends on, if it does.
    pub godfather: Option<Seat>,
}

impl Case {
    /// What `marks` do to each report. None if they leave no room for the right number of Mafia.
    pub fn trial(&self, marks: Marks) -> Option<Trial> {
        let worlds = Worlds::of(self);
        let supposed = worlds.within(marks.facts(self, self.seats()));
        if supposed.is_empty() {
            return None;
        }
        let broken: Vec<_> = self.broken_in(&worlds, supposed).collect();
        let standing = |seat: Seat| match supposed & worlds.where_true(self, seat) {
            _ if broken.iter().any(|clue| clue.speakers().contains(seat)) => Standing::Broken,
            _ if self.reports[seat].is_sighting() || self.unheard.contains(seat) => Standing::Open,
            held if held.is_empty() => Standing::Lie,
            held if held == supposed => Standing::True,
            _ => Standing::Open,
        };
        let standings = self.reports.map(|seat, _| standing(seat));
        Some(Trial { standings, broken, solves: (supposed & !worlds.fitting(self)).is_empty() })
    }

    /// One clue that `team` breaks, or failing that one for each choice of Godfather.
    /// Empty for the real Mafia.
    pub fn objections(&self, team: Seats) -> Vec<Objection> {
        let worlds = Worlds::of(self);
        let named = worlds.with_team(team);
        let objection = |godfather: Option<Seat>| {
            let set = godfather.map_or(named, |s| named & worlds.with_part(s, Part::Godfather));
            self.broken_in(&worlds, set).next().map(|clue| Objection { clue, godfather })
        };
        match objection(None) {
            Some(objection) => vec![objection],
            None if team == self.answer().team => Vec::new(),
            None => team.iter().filter_map(|seat| objection(Some(seat))).collect(),
        }
    }

    fn broken_in(&self, worlds: &Worlds, set: WorldSet) -> impl Iterator<Item = Clue> {
        self.clues()
            .into_iter()
            .filter(move |&clue| (set & worlds.allowed_by(self, clue)).is_empty())
    }
}
