//! How telling a true fact is. The player is offered facts, and the table is moved, by this one measure.

use game_core::Seat;

use crate::{History, Point, Reason, Role, Speech, Statement};

/// The most that all the facts cited against a seat in a day, or for it, can add up to.
const FULL_ARGUMENT: u8 = 12;
/// What being caught in one's own charge weighs.
const HYPOCRISY: u8 = 4;

impl Reason {
    /// How telling it is when `speaker` cites it of `seat`, from 0 to 10. It must hold.
    pub(crate) fn weight(self, seat: Seat, speaker: Seat, history: &History) -> u8 {
        if self.is_common(speaker, history) || self.convicts(speaker, history) {
            return 0;
        }
        let credit = |claimant: Seat| match history.disproof(claimant) {
            Some(_) => 0,
            None if history.fate(claimant).is_some() => 10,
            None if history.is_sole_claimant(claimant) => 8,
            None => 3,
        };
        match self {
            Self::Lied => 10,
            Self::NamedBy(other) | Self::ClearedBy(other) | Self::SavedBy(other) => credit(other),
            // To anyone else, a rival claim says nothing of which is the false one.
            Self::Rivals(other) if other == speaker => credit(other),
            Self::Claim if history.is_sole_claimant(seat) => 7,
            Self::Spared(_) | Self::DefendedMafia(_) | Self::AccusedMafia(_) => 7,
            Self::Motive(victim) if history.revealed_as(Role::Detective) == Some(victim) => 7,
            Self::Motive(_) | Self::AccusedTown(_) | Self::VotedForMafia(_) | Self::FramedBy(_) => {
                5
            }
            Self::VotedForTown(_) | Self::BrokeWord(_) => 4,
            Self::Hounds(other) if history.conduct(seat).all_reported().contains(other) => 0,
            Self::Hounds(other) => match history.leanings().of(seat) == Some(other) {
                true if history.is_sole_claimant(other) => 5,
                true if history.disproof(other).is_none() => 3,
                _ => 0,
            },
            Self::Versus(point, _) => point.weight(),
            Self::Quiet => 3,
            Self::Calm | Self::Claim | Self::Rivals(_) => 0,
        }
    }

    /// Whether `said` cites it of `seat`. A point is one fact, whichever claimant it is said of.
    fn is_cited(self, seat: Seat, said: &Speech) -> bool {
        let is = |seat, reason| {
            said.statement.subject() == Some(seat) && said.statement.reason() == Some(reason)
        };
        match self {
            Self::Versus(point, rival) if is(rival, Self::Versus(point.opposite(), seat)) => true,
            _ => is(seat, self),
        }
    }

    /// Whether it is as true of most of the others, like a vote that went nine to one.
    pub(crate) fn is_common(self, speaker: Seat, history: &History) -> bool {
        let others = history.alive().without(speaker);
        let sharers = others.iter().filter(|&other| self.holds(other, history)).count();
        sharers > 1 && sharers * 2 > others.len()
    }

    /// Whether it is a charge that is as true of the speaker. To speak at all ends a silence.
    pub(crate) fn convicts(self, speaker: Seat, history: &History) -> bool {
        let did_likewise = match self {
            Self::Quiet => false,
            Self::AccusedTown(other) | Self::VotedForTown(other) => {
                let conduct = history.conduct(speaker);
                (conduct.accused | conduct.voted_for).contains(other)
            }
            _ => self.holds(speaker, history),
        };
        self.accuses() && did_likewise
    }
}

impl History {
    /// The facts about `seat` that are worth `speaker`'s citing, for it or against it, the most
    /// telling first.
    pub(crate) fn telling_facts(&self, speaker: Seat, seat: Seat, accuses: bool) -> Vec<Reason> {
        let facts =
            Reason::all_about(seat, self).into_iter().filter(|fact| fact.accuses() == accuses);
        let mut weighed: Vec<_> =
            facts.map(|fact| (fact.weight(seat, speaker, self), fact)).collect();
        weighed.retain(|&(weight, _)| weight > 0);
        weighed.sort_by_key(|&(weight, _)| std::cmp::Reverse(weight));
        weighed.into_iter().map(|(_, fact)| fact).collect()
    }

    /// Who first cited `reason` about `seat` today.
    pub(crate) fn cited_by(&self, seat: Seat, reason: Reason) -> Option<Seat> {
        self.today().iter().find(|said| reason.is_cited(seat, said)).map(|said| said.speaker)
    }

    /// The weight of the points for `claimant` against `rival` that have been made on any day, from
    /// either side, and still hold.
    pub(crate) fn points_made(&self, claimant: Seat, rival: Seat) -> u8 {
        let is_made = |point: Point| {
            self.speeches().iter().any(|said| Reason::Versus(point, rival).is_cited(claimant, said))
                && point.holds(claimant, rival, self)
        };
        let points = Point::ALL.into_iter().filter(|&point| point.is_in_favour() && is_made(point));
        points.map(Point::weight).sum()
    }

    /// Adds the fact that `speech` cites to its subject's argument. A fact counts once a day.
    pub(crate) fn weigh(&mut self, Speech { day, speaker, statement }: Speech) {
        let (Some(seat), Some(reason)) = (statement.subject(), statement.reason()) else { return };
        let mut weight = reason.weight(seat, speaker, self);
        if self.cited_by(seat, reason).is_some() {
            weight = 0;
        } else if let Statement::SoDidYou(..) = statement {
            weight = HYPOCRISY;
            if let Some(blamed) = self.blamed_for_the_like(seat, reason) {
                let argument = self.argument_mut(blamed);
                argument.against /= 2;
                argument.by_player /= 2;
            }
        }
        let argument = self.argument_mut(seat);
        *argument = argument.on(day);
        let before = argument.against;
        let side = if reason.accuses() { &mut argument.against } else { &mut argument.in_favour };
        *side = (*side + weight).min(FULL_ARGUMENT);
        if speaker == Seat::PLAYER {
            argument.by_player += argument.against - before;
        }
    }

    /// A seat that `accuser` has accused today, and that stands charged with the same kind of deed.
    pub(crate) fn blamed_for_the_like(&self, accuser: Seat, reason: Reason) -> Option<Seat> {
        let deed = reason.deed()?;
        self.today().iter().find_map(|said| {
            let blamed = said.statement.accused()?;
            let is_alike = said.statement.reason()?.deed() == Some(deed);
            (is_alike && self.last_word(accuser, blamed) == Some(false)).then_some(blamed)
        })
    }
}
