//! Which facts the public record bears out.

use club::Time;
use game_core::{Seat, Seats};

use crate::{History, Reason, Remark, Role, Side, Statement};

impl Reason {
    /// The accusation or defence of `seat` that gives this reason.
    pub(crate) const fn cited_about(self, seat: Seat) -> Statement {
        if self.accuses() {
            Statement::Accuse(seat, Some(self))
        } else {
            Statement::Defend(seat, Some(self))
        }
    }

    /// Whether it is true of `seat`.
    pub(crate) fn holds(self, seat: Seat, history: &History) -> bool {
        if self.parts().1.is_some_and(|other| other == seat || !history.seats().contains(other)) {
            return false;
        }
        let conduct = history.conduct(seat);
        let was = |other, side| history.fate(other).is_some_and(|fate| fate.role.side() == side);
        let voted = |by, target| history.conduct(by).voted_for.contains(target);
        let accused = |by, target| history.conduct(by).accused.contains(target);
        match self {
            Self::Lied => history.disproof(seat).is_some(),
            Self::NamedBy(other) => history.conduct(other).reported(Side::Mafia).contains(seat),
            Self::Rivals(other) => history.rivals(seat).contains(other),
            Self::Spared(other) => {
                was(other, Side::Mafia)
                    && history
                        .vote_against(other)
                        .is_some_and(|vote| vote.ballots[seat] != Some(other))
            }
            Self::DefendedMafia(other) => {
                was(other, Side::Mafia) && conduct.defended.contains(other)
            }
            Self::AccusedTown(other) => was(other, Side::Town) && accused(seat, other),
            Self::VotedForTown(other) => was(other, Side::Town) && voted(seat, other),
            Self::Motive(other) => {
                history.fate(other).is_some_and(|fate| fate.time == Time::Night)
                    && (accused(other, seat) || voted(other, seat))
            }
            Self::Hounds(other) => history.alive().contains(other) && accused(seat, other),
            Self::Quiet => !conduct.has_spoken,
            Self::Calm => true,
            Self::ClearedBy(other) => history.conduct(other).reported(Side::Town).contains(seat),
            Self::AccusedMafia(other) => was(other, Side::Mafia) && accused(seat, other),
            Self::Claim => {
                conduct.claim.is_some_and(Role::is_unique) && history.disproof(seat).is_none()
            }
            Self::VotedForMafia(other) => was(other, Side::Mafia) && voted(seat, other),
            Self::FramedBy(other) => was(other, Side::Mafia) && accused(other, seat),
            Self::BrokeWord(other) => conduct.broke_word_on.contains(other),
            Self::SavedBy(other) => history.conduct(other).saved.contains(seat),
            Self::Versus(point, rival) => point.holds(seat, rival, history),
        }
    }

    /// Every reason that is true of `seat`, for it or against it.
    pub(crate) fn all_about(seat: Seat, history: &History) -> Vec<Self> {
        let mut all = Vec::new();
        for other in history.seats() {
            // A reason that cites no other seat is listed once, on the seat's own turn.
            let cited = Seats::only(other).without(seat).first();
            let kinds = Self::kinds(other).filter(|kind| kind.parts().1 == cited);
            all.extend(kinds.filter(|reason| reason.holds(seat, history)));
        }
        all
    }
}

impl Statement {
    /// Every statement about the living that cites no false reason. The rules may still refuse some.
    pub(crate) fn candidates(history: &History) -> Vec<Self> {
        let mut all = Vec::new();
        for seat in history.alive() {
            all.extend([Self::Accuse(seat, None), Self::Defend(seat, None)]);
            all.extend([Self::Report(seat, Side::Mafia), Self::Report(seat, Side::Town)]);
            let plain = [
                Self::Ask,
                Self::Doubt,
                Self::Why,
                Self::AskRole,
                Self::Rally,
                Self::Guard,
                Self::Saved,
            ];
            all.extend(plain.map(|statement| statement(seat)));
            for reason in Reason::all_about(seat, history) {
                all.push(reason.cited_about(seat));
                all.extend(reason.deed().map(|_| Self::SoDidYou(seat, reason)));
            }
        }
        all.extend(Role::TOWN.map(Self::Claim));
        all.extend(Remark::ALL.map(Self::Remark));
        all
    }
}
