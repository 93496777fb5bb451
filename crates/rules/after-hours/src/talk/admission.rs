//! Which statements the rules take.

use game_core::Seat;

use crate::{Evidence, History, Reason, Refusal, Side, Speech, Statement};

/// How often the player may speak before each vote.
pub const STATEMENTS_A_TALK: usize = 3;

impl History {
    /// How many more statements the player may make before this vote.
    pub fn statements_left(&self) -> usize {
        STATEMENTS_A_TALK
            .saturating_sub(self.talk().iter().filter(|said| said.speaker == Seat::PLAYER).count())
    }

    /// Whether seats have promised to follow `seat` at Last Call, and it has named nobody yet.
    pub fn awaits_call_from(&self, seat: Seat) -> bool {
        seat == Seat::PLAYER && !self.trusting().is_empty() && self.leaning(seat).is_none()
    }

    /// The latest accusation of `seat` since it last answered one: who made it, and why.
    pub fn charge_against(&self, seat: Seat) -> Option<(Seat, Option<Reason>)> {
        let answer = Speech { speaker: seat, statement: Statement::Deny };
        self.talk().iter().rev().take_while(|&&said| said != answer).find_map(|said| {
            match said.statement {
                Statement::Accuse(target, reason) if target == seat => Some((said.speaker, reason)),
                _ => None,
            }
        })
    }

    /// The first seat to have given `reason` about `target` toward this vote.
    pub fn first_to_cite(&self, target: Seat, reason: Reason) -> Option<Seat> {
        let cites = |said: &&Speech| {
            said.statement
                .grounds()
                .is_some_and(|(seat, _, why)| (seat, why) == (target, Some(reason)))
        };
        self.talk().iter().find(cites).map(|said| said.speaker)
    }
}

impl Evidence<'_> {
    /// Whether the rules would take `statement` from `speaker`, if it had the floor.
    pub fn admit(&self, speaker: Seat, statement: Statement) -> Result<(), Refusal> {
        let history = self.history();
        let others = history.present.without(speaker);
        let names_a_fit_seat = match statement {
            Statement::Accuse(seat, _) | Statement::Agree(seat) | Statement::Lean(seat) => {
                others.contains(seat)
            }
            Statement::Defend(seat, _) => history.present.contains(seat),
            Statement::Ask(seat) => history.seats.without(speaker).contains(seat),
            Statement::Deny => true,
        };
        let is_the_call =
            history.awaits_call_from(speaker) && matches!(statement, Statement::Accuse(..));
        let is_limited = speaker == Seat::PLAYER && !is_the_call;
        let is_founded = || match (statement, statement.grounds()) {
            (_, Some((seat, side, Some(reason)))) => self.supports(seat, side, reason),
            (Statement::Deny, _) => history.charge_against(speaker).is_some(),
            _ => true,
        };
        if !names_a_fit_seat {
            Err(Refusal::BadSeat)
        } else if is_limited && history.statements_left() == 0 {
            Err(Refusal::NoStatementsLeft)
        } else if is_limited
            && statement != Statement::Deny
            && history.talk().contains(&Speech { speaker, statement })
        {
            Err(Refusal::AlreadySaid)
        } else if is_founded() {
            Ok(())
        } else {
            Err(Refusal::Unfounded)
        }
    }

    /// All that [`Evidence::admit`] takes from `speaker`.
    pub(crate) fn statements(&self, speaker: Seat) -> Vec<Statement> {
        let mut statements = vec![Statement::Deny];
        for seat in self.history().seats {
            let grounds = |side| {
                let counted = self.supports(seat, side, Reason::Teams).then_some(Reason::Teams);
                self.reasons(seat, side).into_iter().chain(counted).map(Some).chain([None])
            };
            statements.extend(grounds(Side::Mafia).map(|reason| Statement::Accuse(seat, reason)));
            statements.extend(grounds(Side::Town).map(|reason| Statement::Defend(seat, reason)));
            statements.extend([
                Statement::Agree(seat),
                Statement::Lean(seat),
                Statement::Ask(seat),
            ]);
        }
        statements.retain(|&statement| self.admit(speaker, statement).is_ok());
        statements
    }
}
