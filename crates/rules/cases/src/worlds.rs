//! Every answer that a table could have, one bit each, so that a clue tests them all at once.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use game_core::{Seat, Seats};

use crate::case::MOST_SEATS;
use crate::facts::Part;
use crate::{Answer, Case, Claim, Clue, Facts, Report};

/// Some of the [`Worlds`]. Eight seats with three Mafia and a Godfather have 168.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct WorldSet(u128, u64);

impl WorldSet {
    fn only(index: u32) -> Self {
        index.checked_sub(u128::BITS).map_or_else(|| Self(1 << index, 0), |high| Self(0, 1 << high))
    }

    pub(crate) fn len(self) -> u32 {
        self.0.count_ones() + self.1.count_ones()
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0 && self.1 == 0
    }
}

macro_rules! bitwise {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for WorldSet {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0), self.1.$method(other.1))
            }
        }
    )*};
}
bitwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for WorldSet {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0, !self.1)
    }
}

/// The answers that a table of some size could have, before anyone has spoken.
pub(crate) struct Worlds {
    answers: Vec<Answer>,
    pub(crate) all: WorldSet,
    mafia: [WorldSet; MOST_SEATS],
    godfather: [WorldSet; MOST_SEATS],
}

impl Worlds {
    pub(crate) fn of(case: &Case) -> Self {
        let mut worlds = Self {
            answers: Vec::new(),
            all: WorldSet::default(),
            mafia: Default::default(),
            godfather: Default::default(),
        };
        for team in case.teams() {
            if case.godfather {
                team.iter().for_each(|seat| worlds.add(Answer { team, godfather: Some(seat) }));
            } else {
                worlds.add(Answer { team, godfather: None });
            }
        }
        worlds
    }

    fn add(&mut self, answer: Answer) {
        let world = WorldSet::only(self.answers.len() as u32);
        self.answers.push(answer);
        self.all = self.all | world;
        for seat in answer.team {
            self.mafia[seat.index()] = self.mafia[seat.index()] | world;
        }
        if let Some(seat) = answer.godfather {
            self.godfather[seat.index()] = self.godfather[seat.index()] | world;
        }
    }

    pub(crate) fn first(&self, set: WorldSet) -> Option<Answer> {
        let is_member = |&(index, _): &(u32, _)| !(set & WorldSet::only(index)).is_empty();
        (0..).zip(&self.answers).find(is_member).map(|(_, &answer)| answer)
    }

    pub(crate) fn mafia(&self, seat: Seat) -> WorldSet {
        self.mafia[seat.index()]
    }

    pub(crate) fn with_team(&self, team: Seats) -> WorldSet {
        team.iter().fold(self.all, |set, seat| set & self.mafia(seat))
    }

    pub(crate) fn with_part(&self, seat: Seat, part: Part) -> WorldSet {
        let godfather = self.godfather[seat.index()];
        match part {
            Part::Town => self.all & !self.mafia(seat),
            Part::Goon => self.mafia(seat) & !godfather,
            Part::Godfather => godfather,
        }
    }

    pub(crate) fn within(&self, facts: Facts) -> WorldSet {
        facts.ruled_out().fold(self.all, |set, (seat, part)| set & !self.with_part(seat, part))
    }

    pub(crate) fn fitting(&self, case: &Case) -> WorldSet {
        case.clues().into_iter().fold(self.all, |set, clue| set & self.allowed_by(case, clue))
    }

    pub(crate) fn allowed_by(&self, case: &Case, clue: Clue) -> WorldSet {
        match clue {
            Clue::Report(seat) => self.mafia(seat) | self.where_true(case, seat),
            Clue::Clash(clash) => {
                let [a, b] = clash.pair();
                self.mafia(a) | self.mafia(b)
            }
        }
    }

    /// Where `seat`'s report holds. A sighting counts as true: its clashes judge it.
    pub(crate) fn where_true(&self, case: &Case, seat: Seat) -> WorldSet {
        let reads = |seat: Seat| match case.claim(seat) {
            Claim::ExCon => !self.godfather[seat.index()],
            _ => self.with_part(seat, Part::Goon),
        };
        let holds = match case.reports[seat] {
            Report::Detective { target, reads_mafia: true } => reads(target),
            Report::Detective { target, reads_mafia: false } => !reads(target),
            Report::Reporter { pair: [a, b], same: true } => !(reads(a) ^ reads(b)),
            Report::Reporter { pair: [a, b], same: false } => reads(a) ^ reads(b),
            Report::Bartender { neighbours: [a, b], reading_mafia } => match reading_mafia {
                0 => !(reads(a) | reads(b)),
                1 => reads(a) ^ reads(b),
                _ => reads(a) & reads(b),
            },
            Report::Witness { suspects } => {
                suspects.iter().fold(WorldSet::default(), |set, seat| set | self.mafia(seat))
            }
            Report::ExCon { cleared: seat } | Report::Partner { partner: seat } => {
                !self.mafia(seat)
            }
            Report::Shadow { .. } | Report::Lookout { .. } => self.all,
        };
        holds & self.all
    }
}

impl Case {
    /// One, unless some seats are unheard.
    pub fn answers_that_fit(&self) -> usize {
        Worlds::of(self).fitting(self).len() as usize
    }

    /// The one answer that fits every report, once all are heard.
    pub fn answer(&self) -> Answer {
        let worlds = Worlds::of(self);
        worlds.first(worlds.fitting(self)).expect("a case is dealt with an answer")
    }
}
