//! Talk as structured moves: what can be said, and what the public record makes of it.

mod claims;
mod conduct;
mod reason;
mod room;
mod statement;

pub use claims::{Claim, Disproof, Report};
pub(crate) use conduct::Conduct;
pub use reason::Reason;
pub use room::{Backing, Leanings, Mood};
pub use statement::{Remark, Statement};
use table::Seat;

use crate::{History, Refusal, Role};

impl History {
    /// Whether `speaker`, who has the floor, may make `statement`. Claims, reports and opinions may
    /// be lies, but a cited fact must be on the record.
    pub(crate) fn admit(&self, speaker: Seat, statement: Statement) -> Result<(), Refusal> {
        if let Some(subject) = statement.subject() {
            self.check_living(subject)?;
            if subject == speaker && !matches!(statement, Statement::Defend(..)) {
                return Err(Refusal::TargetIsSelf);
            }
        }
        match statement {
            Statement::Claim(Role::Mafia) => Err(Refusal::ClaimsMafia),
            _ if self.statements_left(speaker) == 0 => Err(Refusal::NoStatementsLeft),
            _ if self.repeats(speaker, statement) => Err(Refusal::AlreadySaid),
            _ if !self.bears_out(statement) => Err(Refusal::Unfounded),
            _ => Ok(()),
        }
    }

    #[inline]
    pub(crate) fn check_living(&self, seat: Seat) -> Result<(), Refusal> {
        if self.alive().contains(seat) {
            Ok(())
        } else if self.seats().contains(seat) {
            Err(Refusal::TargetEliminated)
        } else {
            Err(Refusal::NoSuchSeat)
        }
    }

    /// The player says a thing once a day. The others may say it again in answer to the player.
    fn repeats(&self, speaker: Seat, statement: Statement) -> bool {
        let recent = if speaker == Seat::PLAYER { self.today() } else { self.exchange() };
        recent.iter().any(|speech| speech.speaker == speaker && speech.statement == statement)
    }

    fn bears_out(&self, statement: Statement) -> bool {
        match statement {
            Statement::Accuse(seat, Some(reason)) => reason.accuses() && reason.holds(seat, self),
            Statement::Defend(seat, Some(reason)) => !reason.accuses() && reason.holds(seat, self),
            Statement::Doubt(seat) => self.conduct(seat).claim.is_some(),
            Statement::Remark(Remark::Death) => self.victim().is_some(),
            Statement::Remark(Remark::Save) => self.victim().is_none(),
            Statement::Remark(Remark::Tie) => self.votes().last().is_some_and(|v| v.out.is_none()),
            _ => true,
        }
    }
}
