//! Which moves are allowed.

use game_core::{Seat, Seats};

use super::MidnightTable;
use crate::{Move, NightAction, Phase, Refusal};

impl MidnightTable {
    /// The one legality check.
    #[inline]
    pub(super) fn check(&self, seat: Seat, action: Move) -> Result<(), Refusal> {
        if !self.to_act.contains(seat) {
            return Err(self.why_not_awaited(seat));
        }
        match (self.phase, action) {
            (Phase::Night, Move::Target(target)) | (Phase::Voting, Move::Vote(target)) => {
                if self.targets(seat).contains(target) {
                    return Ok(());
                }
                self.history.check_living(target)?;
                Err(if target == seat { Refusal::TargetIsSelf } else { Refusal::TargetIsAlly })
            }
            (Phase::Discussion, Move::Say(statement)) => self.history.admit(seat, statement),
            (Phase::Night, Move::Whisper(whisper)) => self.crew().admit(seat, whisper),
            (Phase::Discussion, Move::Done) => Ok(()),
            _ => Err(Refusal::WrongPhase),
        }
    }

    fn why_not_awaited(&self, seat: Seat) -> Refusal {
        match self.history.check_living(seat) {
            _ if self.phase == Phase::Over => Refusal::MatchOver,
            Err(Refusal::TargetEliminated) => Refusal::Eliminated,
            Err(refusal) => refusal,
            Ok(()) => Refusal::NotAwaited,
        }
    }

    /// Whom `seat` may target tonight, or vote for today.
    #[inline]
    pub(crate) fn targets(&self, seat: Seat) -> Seats {
        let alive = self.history.alive();
        if self.phase != Phase::Night {
            return alive.without(seat);
        }
        match self.roles[seat].night_action() {
            Some(NightAction::Attack) => alive.without(seat) - self.allies(seat),
            Some(NightAction::Protect) => alive,
            Some(NightAction::Investigate) => alive.without(seat),
            None => Seats::NONE,
        }
    }
}
