//! Which statements the rules take.

use game_core::Seat;

use crate::{History, Refusal, Remark, Role, Statement};

impl History {
    /// Whether `speaker`, who has the floor, may make `statement`. Claims, reports and opinions may
    /// be lies, but a cited fact must be on the record.
    pub(crate) fn admit(&self, speaker: Seat, statement: Statement) -> Result<(), Refusal> {
        if let Some(subject) = statement.subject() {
            self.check_living(subject)?;
            let may_be_self = matches!(
                statement,
                Statement::Defend(..) | Statement::Guard(_) | Statement::Saved(_)
            );
            if subject == speaker && !may_be_self {
                return Err(Refusal::TargetIsSelf);
            }
        }
        match statement {
            Statement::Claim(Role::Mafia) => Err(Refusal::ClaimsMafia),
            _ if self.statements_left(speaker) == 0 => Err(Refusal::NoStatementsLeft),
            _ if self.repeats(speaker, statement) => Err(Refusal::AlreadySaid),
            _ if !self.bears_out(speaker, statement) => Err(Refusal::Unfounded),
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
    /// Nobody calls a vote, or the Doctor, twice.
    fn repeats(&self, speaker: Seat, statement: Statement) -> bool {
        let recent = if speaker == Seat::PLAYER { self.today() } else { self.exchange() };
        recent.iter().filter(|said| said.speaker == speaker).any(|said| {
            match (said.statement, statement) {
                (Statement::Rally(_), Statement::Rally(_))
                | (Statement::Guard(_), Statement::Guard(_)) => true,
                (old, new) => old == new,
            }
        })
    }

    fn bears_out(&self, speaker: Seat, statement: Statement) -> bool {
        let mut heard = self.today().iter().map(|said| said.statement);
        match statement {
            Statement::Accuse(seat, Some(reason)) => reason.accuses() && reason.holds(seat, self),
            Statement::Defend(seat, Some(reason)) => !reason.accuses() && reason.holds(seat, self),
            Statement::SoDidYou(seat, reason) => {
                reason.holds(seat, self) && self.blamed_for_the_like(seat, reason).is_some()
            }
            Statement::Doubt(seat) => self.conduct(seat).claim.is_some(),
            Statement::Why(seat) => self.leanings().of(seat).is_some(),
            Statement::AskRole(seat) => self.conduct(seat).claim.is_none(),
            Statement::Guard(_) => self.revealed_as(Role::Doctor).is_none(),
            Statement::Saved(_) => self.saves() > 0,
            Statement::Remark(Remark::Death) => self.victim().is_some(),
            Statement::Remark(Remark::Save) => self.victim().is_none(),
            Statement::Remark(Remark::Tie) => self.votes().last().is_some_and(|v| v.out.is_none()),
            Statement::Remark(Remark::Refusal) => {
                heard.any(|said| said == Statement::AskRole(speaker))
            }
            Statement::Remark(Remark::Discretion) => {
                heard.any(|said| matches!(said, Statement::Guard(_)))
            }
            Statement::Remark(Remark::Caution | Remark::Unsure)
            | Statement::Accuse(_, None)
            | Statement::Defend(_, None)
            | Statement::Ask(_)
            | Statement::Claim(_)
            | Statement::Report(..)
            | Statement::Rally(_) => true,
        }
    }

    /// At night, the seat that the Doctor was last asked to guard that day, by anyone not known to lie.
    pub(crate) fn guard_request(&self) -> Option<Seat> {
        self.since(self.round() - 1).iter().rev().find_map(|said| match said.statement {
            Statement::Guard(seat) if self.disproof(said.speaker).is_none() => Some(seat),
            _ => None,
        })
    }
}
