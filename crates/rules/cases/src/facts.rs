//! What is known so far: the parts that each seat may still have.

use game_core::{Seat, Seats};

use crate::{Answer, Case, Claim, Report};

/// What a seat really is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Town,
    /// Mafia, but not the Godfather.
    Goon,
    Godfather,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Town, Self::Goon, Self::Godfather];
    pub(crate) const MAFIA: &[Self] = &[Self::Goon, Self::Godfather];

    /// The parts in which a seat with this claim reads as Mafia, or else as Town.
    pub(crate) fn reading(claim: Claim, mafia: bool) -> &'static [Self] {
        match (claim == Claim::ExCon, mafia) {
            (false, true) => &[Self::Goon],
            (false, false) => &[Self::Town, Self::Godfather],
            (true, true) => &[Self::Town, Self::Goon],
            (true, false) => &[Self::Godfather],
        }
    }
}

impl Answer {
    /// All that there is to know.
    pub fn facts(self, case: &Case) -> Facts {
        let settle = |facts: Facts, seat| facts.with(Seats::only(seat), &[self.part(seat)]);
        case.seats().iter().fold(Facts::default(), settle)
    }

    pub fn part(self, seat: Seat) -> Part {
        match self.team.contains(seat) {
            false => Part::Town,
            true if self.godfather == Some(seat) => Part::Godfather,
            true => Part::Goon,
        }
    }
}

/// For each [`Part`], the seats that are known not to have it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts([Seats; 3]);

impl Facts {
    /// What is known before any report is read.
    pub fn at_first(case: &Case) -> Self {
        Self([Seats::NONE, Seats::NONE, if case.godfather { Seats::NONE } else { case.seats() }])
    }

    pub fn allows(self, seat: Seat, part: Part) -> bool {
        !self.not(part).contains(seat)
    }

    /// The seats known to be Mafia.
    pub fn mafia(self) -> Seats {
        self.not(Part::Town)
    }

    /// The seats known to be Town.
    pub fn town(self) -> Seats {
        self.not(Part::Goon) & self.not(Part::Godfather)
    }

    pub(crate) fn godfather(self) -> Seats {
        self.not(Part::Town) & self.not(Part::Goon)
    }

    pub(crate) fn not(self, part: Part) -> Seats {
        self.0[part as usize]
    }

    /// The seats of which anything is known.
    pub(crate) fn seats(self) -> Seats {
        self.0[0] | self.0[1] | self.0[2]
    }

    pub fn ruled_out(self) -> impl Iterator<Item = (Seat, Part)> {
        Part::ALL.into_iter().flat_map(move |part| self.not(part).iter().map(move |s| (s, part)))
    }

    /// These facts, and that each of `seats` has one of `parts`.
    pub(crate) fn with(mut self, seats: Seats, parts: &[Part]) -> Self {
        let before = self;
        self.0 = [self.0[0] | seats, self.0[1] | seats, self.0[2] | seats];
        for &part in parts {
            self.0[part as usize] = before.not(part);
        }
        self
    }

    /// The denial of facts that are about one seat.
    pub(crate) fn opposite(self) -> Self {
        Self([self.seats(); 3]).beyond(self)
    }

    pub(crate) fn forgetting(mut self, seat: Seat, part: Part) -> Self {
        self.0[part as usize] = self.not(part).without(seat);
        self
    }

    #[must_use]
    pub fn and(self, Self(other): Self) -> Self {
        Self([self.0[0] | other[0], self.0[1] | other[1], self.0[2] | other[2]])
    }

    /// What these facts add to `other`.
    #[must_use]
    pub fn beyond(self, Self(other): Self) -> Self {
        Self([self.0[0] - other[0], self.0[1] - other[1], self.0[2] - other[2]])
    }

    /// What these facts and `other` agree on.
    pub(crate) fn shared_with(self, other: Self) -> Self {
        self.beyond(self.beyond(other))
    }

    pub(crate) fn about(self, seats: Seats) -> Self {
        Self([self.0[0] & seats, self.0[1] & seats, self.0[2] & seats])
    }

    pub fn is_empty(self) -> bool {
        self.seats().is_empty()
    }

    /// These facts, unless they leave some seat with no part at all.
    pub(crate) fn if_possible(self) -> Option<Self> {
        (self.mafia() & self.town()).is_empty().then_some(self)
    }

    /// What follows if `report` is true, without counting the Mafia. None if it can't be.
    pub(crate) fn believing(self, case: &Case, report: Report) -> Option<Self> {
        let reading = |facts: Self, seat: Seat, mafia: bool| {
            facts.with(Seats::only(seat), Part::reading(case.claim(seat), mafia)).if_possible()
        };
        let pair = |[a, b]: [Seat; 2], first, second| reading(reading(self, a, first)?, b, second);
        let either = |one: Option<Self>, other: Option<Self>| match (one, other) {
            (Some(one), Some(other)) => Some(one.shared_with(other)),
            (one, other) => one.or(other),
        };
        match report {
            Report::Detective { target, reads_mafia } => reading(self, target, reads_mafia),
            Report::Reporter { pair: seats, same } => {
                either(pair(seats, true, same), pair(seats, false, !same))
            }
            Report::Bartender { neighbours, reading_mafia: 1 } => {
                either(pair(neighbours, true, false), pair(neighbours, false, true))
            }
            Report::Bartender { neighbours, reading_mafia } => {
                pair(neighbours, reading_mafia > 0, reading_mafia > 0)
            }
            Report::Witness { suspects } => match suspects - self.town() {
                Seats::NONE => None,
                left if left.len() == 1 => Some(self.with(left, Part::MAFIA)),
                _ => Some(self),
            },
            Report::ExCon { cleared: seat } | Report::Partner { partner: seat } => {
                self.with(Seats::only(seat), &[Part::Town]).if_possible()
            }
            Report::Shadow { .. } | Report::Lookout { .. } => Some(self),
        }
    }
}
