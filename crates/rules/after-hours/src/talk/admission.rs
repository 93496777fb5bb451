//! Which statements the rules take.

use game_core::Seat;

use crate::{
    Argument, Deduction, Evidence, History, Reason, Reasoner, Refusal, Side, Speech, Statement,
};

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
        let is_answer = |said: &Speech| {
            said.speaker == seat
                && matches!(said.statement, Statement::Deny | Statement::Challenge(_))
        };
        let mut since = self.talk().iter().rev().take_while(|said| !is_answer(said));
        let charge = since.find(|said| said.statement.accused() == Some(seat))?;
        Some((charge.speaker, charge.statement.grounds()?.2))
    }

    /// Whether `speaker` may still make an argument toward this vote.
    fn may_argue(&self, speaker: Seat) -> bool {
        speaker == Seat::PLAYER || self.statements_left() == STATEMENTS_A_TALK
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
        self.speech(speaker, statement).map(|_| ())
    }

    /// `statement` as it would go on the record, with what follows from it.
    pub(crate) fn speech(&self, speaker: Seat, statement: Statement) -> Result<Speech, Refusal> {
        let history = self.history();
        self.check_turn(speaker, statement)?;
        let is_founded = match statement {
            Statement::Argue(_) if !history.may_argue(speaker) => {
                return Err(Refusal::TooLateToArgue);
            }
            Statement::Argue(argument) => {
                let found = Reasoner::new(history, speaker).deduce(argument);
                return self
                    .check_news(found.ok_or(Refusal::DoesNotFollow)?)
                    .map(Deduction::speech);
            }
            Statement::Challenge(seat) => history.last_argument().is_some_and(|made| {
                made.speaker != speaker && made.links().iter().any(|link| link.seat() == seat)
            }),
            Statement::Deny => history.charge_against(speaker).is_some(),
            _ => match statement.grounds() {
                Some((seat, side, Some(reason))) => self.supports(seat, side, reason),
                _ => true,
            },
        };
        is_founded.then_some(Speech::new(speaker, statement)).ok_or(Refusal::Unfounded)
    }

    /// Whether `statement` names a fit seat, and `speaker` has a turn for it.
    fn check_turn(&self, speaker: Seat, statement: Statement) -> Result<(), Refusal> {
        let history = self.history();
        let others = history.present.without(speaker);
        let names_a_fit_seat = match statement {
            Statement::Accuse(seat, _)
            | Statement::Argue(Argument { seat, side: Side::Mafia, .. })
            | Statement::Agree(seat)
            | Statement::Lean(seat) => others.contains(seat),
            Statement::Torn(first, second) => {
                others.contains(first) && others.without(first).contains(second)
            }
            Statement::Defend(seat, _) | Statement::Argue(Argument { seat, .. }) => {
                history.present.contains(seat)
            }
            Statement::Ask(seat) | Statement::Challenge(seat) => {
                history.seats.without(speaker).contains(seat)
            }
            Statement::Deny => true,
        };
        let is_the_call = history.awaits_call_from(speaker) && statement.accused().is_some();
        let is_limited = speaker == Seat::PLAYER && !is_the_call;
        if !names_a_fit_seat {
            Err(Refusal::BadSeat)
        } else if is_limited && history.statements_left() == 0 {
            Err(Refusal::NoStatementsLeft)
        } else if is_limited
            && statement != Statement::Deny
            && history.talk().contains(&Speech::new(speaker, statement))
        {
            Err(Refusal::AlreadySaid)
        } else {
            Ok(())
        }
    }

    /// A speaker draws a conclusion once a day.
    fn check_news(&self, found: Deduction) -> Result<Deduction, Refusal> {
        let mut own = self.history().arguments().filter(|made| made.speaker == found.speaker);
        if own.any(|made| made.repeats(found)) { Err(Refusal::AlreadySaid) } else { Ok(found) }
    }

    /// All that [`Evidence::admit`] takes from `speaker`.
    pub(crate) fn statements(&self, speaker: Seat) -> Vec<Statement> {
        let history = self.history();
        let mut statements = vec![Statement::Deny];
        for seat in history.seats {
            let grounds = |side| {
                let counted = self.supports(seat, side, Reason::Teams).then_some(Reason::Teams);
                self.reasons(seat, side).into_iter().chain(counted).map(Some).chain([None])
            };
            statements.extend(grounds(Side::Mafia).map(|reason| Statement::Accuse(seat, reason)));
            statements.extend(grounds(Side::Town).map(|reason| Statement::Defend(seat, reason)));
            statements.extend(history.seats.iter().map(|second| Statement::Torn(seat, second)));
            let plain = [Statement::Agree, Statement::Lean, Statement::Ask, Statement::Challenge];
            statements.extend(plain.map(|statement| statement(seat)));
        }
        statements.retain(|&statement| self.admit(speaker, statement).is_ok());
        if history.may_argue(speaker) {
            let found = Reasoner::new(history, speaker).all(|_| true).into_iter();
            let new =
                found.filter_map(|found| self.check_news(found).ok()).map(Deduction::statement);
            statements.extend(new.filter(|&argued| self.check_turn(speaker, argued).is_ok()));
        }
        statements
    }
}
