//! The pieces that reasoning uses: reports, and clashes between them.

use game_core::{Seat, Seats};

use crate::{Case, Claim, Report};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// This seat is Mafia, or its report is true.
    Report(Seat),
    Clash(Clash),
}

/// Two seats that can't both be Town.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    /// They claim a role that Town holds only once.
    SameRole(Seat, Seat),
    /// A Shadow or Lookout tells of a seat's night otherwise than that seat does.
    Sighting { watcher: Seat, seen: Seat },
    /// A Shadow and a Lookout disagree about a third seat's night.
    Watchers { shadow: Seat, lookout: Seat },
}

impl Clash {
    pub const fn pair(self) -> [Seat; 2] {
        match self {
            Self::SameRole(a, b)
            | Self::Sighting { watcher: a, seen: b }
            | Self::Watchers { shadow: a, lookout: b } => [a, b],
        }
    }
}

impl Clue {
    /// The seats whose claims and reports make up the clue.
    pub fn speakers(self) -> Seats {
        match self {
            Self::Report(seat) => Seats::only(seat),
            Self::Clash(clash) => clash.pair().into_iter().collect(),
        }
    }

    /// The seat whose report it rests on first.
    pub const fn teller(self) -> Seat {
        match self {
            Self::Report(seat) => seat,
            Self::Clash(clash) => clash.pair()[0],
        }
    }

    /// The seats that could undo the clue by taking back what they found.
    pub(crate) fn finders(self) -> Seats {
        match self {
            Self::Report(seat) | Self::Clash(Clash::Sighting { watcher: seat, .. }) => {
                Seats::only(seat)
            }
            Self::Clash(Clash::Watchers { .. }) => self.speakers(),
            Self::Clash(Clash::SameRole(..)) => Seats::NONE,
        }
    }
}

impl Case {
    /// All that the table has to go on. A team fits the case exactly when it fits every clue.
    ///
    /// That needs no record of where the Mafia went: only a Shadow and a Lookout can pin a Mafia's
    /// visit, and Town has at most one of each.
    pub fn clues(&self) -> Vec<Clue> {
        let mut clues = Vec::with_capacity(2 * self.reports.len());
        for seat in self.heard() {
            let report = self.reports[seat];
            if !report.is_sighting() {
                clues.push(Clue::Report(seat));
            }
            let rivals = if report.is_sighting() { self.seats() } else { Seats::all(seat.index()) };
            let rivals = rivals.without(seat) - self.unheard;
            let clashes = rivals.iter().filter_map(|other| self.clash(seat, other));
            clues.extend(clashes.map(Clue::Clash));
        }
        clues
    }

    /// Why `seat`'s story can't stand beside `other`'s. Of two like claims, the later one clashes.
    fn clash(&self, seat: Seat, other: Seat) -> Option<Clash> {
        let (mine, theirs) = (self.reports[seat], self.reports[other]);
        if mine.claim() == theirs.claim() {
            let doubled = other < seat && mine.claim() != Claim::Partner;
            return doubled.then_some(Clash::SameRole(other, seat));
        }
        let sighting = Clash::Sighting { watcher: seat, seen: other };
        match (mine, theirs) {
            (Report::Shadow { target, went_to }, _) if target == other => {
                (went_to != theirs.visit()).then_some(sighting)
            }
            (Report::Shadow { target, went_to }, Report::Lookout { target: door, visitors }) => {
                let differ = (went_to == Some(door)) != visitors.contains(target);
                differ.then_some(Clash::Watchers { shadow: seat, lookout: other })
            }
            (Report::Lookout { target, visitors }, _) => {
                ((theirs.visit() == Some(target)) != visitors.contains(other)).then_some(sighting)
            }
            _ => None,
        }
    }
}
