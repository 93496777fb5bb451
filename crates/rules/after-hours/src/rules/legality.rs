//! Which moves the rules accept.

use game_core::{Game, Seat};

use super::{AfterHours, Duty};
use crate::view::Cue;
use crate::{Evidence, Form, Move, Phase, Refusal, Side};

impl AfterHours {
    /// All but the grounds of a statement, which are checked as it goes on the record.
    pub(super) fn check(&self, seat: Seat, action: Move) -> Result<(), Refusal> {
        let history = &self.history;
        let unless = |is_fine: bool, refusal| if is_fine { Ok(()) } else { Err(refusal) };
        unless(history.phase != Phase::Over, Refusal::MatchOver)?;
        unless(self.to_act().contains(seat), Refusal::NotAwaited)?;
        let may_lie = self.is_mafia(seat);
        match (history.phase, action) {
            (Phase::Night, Move::Night { targets, victim }) => {
                self.duty(seat).check(targets, victim)
            }
            (Phase::Night, Move::Whisper(..)) => {
                unless(self.whispers_of(seat).contains(&action), Refusal::BadWhisper)
            }
            (Phase::Claims, Move::Claim(role)) => {
                unless(role.side() == Side::Town && history.deck.has(role), Refusal::NotInDeck)?;
                unless(may_lie || role == self.roles[seat], Refusal::Untrue)
            }
            (Phase::Reports, Move::File(report)) => {
                let form = Form::owed(history, seat);
                unless(form.is_some_and(|form| form.accepts(report)), Refusal::IllFormed)?;
                unless(may_lie || Some(report) == self.finding(seat), Refusal::Untrue)
            }
            (Phase::Trust, Move::Trust(_)) => Ok(()),
            (Phase::Talk, Move::Say(statement)) => {
                unless(!self.answers_early(seat) || statement.is_answer(seat), Refusal::NotAnAnswer)
            }
            (Phase::Talk, Move::Later) => unless(
                self.cue(seat) == Some(Cue::Opening) && !history.is_last_day(),
                Refusal::CannotWait,
            ),
            (Phase::Talk, Move::Done) => {
                unless(!history.awaits_call_from(seat), Refusal::CallAwaited)
            }
            (Phase::Vote, Move::Vote(target)) => {
                unless(history.present.without(seat).contains(target), Refusal::BadSeat)?;
                unless(history.candidates(seat).contains(target), Refusal::NotInRunoff)
            }
            _ => Err(Refusal::WrongPhase),
        }
    }

    /// The legal moves of a seat whose move is awaited.
    pub(super) fn moves_of(&self, seat: Seat) -> Vec<Move> {
        let history = &self.history;
        match history.phase {
            Phase::Night => [self.duty(seat).moves(), self.whispers_of(seat)].concat(),
            Phase::Claims if self.is_mafia(seat) => {
                history.deck.roles(Side::Town).map(Move::Claim).collect()
            }
            Phase::Claims => vec![Move::Claim(self.roles[seat])],
            Phase::Reports if self.is_mafia(seat) => Form::owed(history, seat)
                .into_iter()
                .flat_map(Form::reports)
                .map(Move::File)
                .collect(),
            Phase::Reports => self.finding(seat).into_iter().map(Move::File).collect(),
            Phase::Trust => vec![Move::Trust(true), Move::Trust(false)],
            Phase::Talk => {
                let said = Evidence::new(history).statements(seat).into_iter().map(Move::Say);
                let moves = said.chain([Move::Later, Move::Done]);
                moves.filter(|&action| self.check(seat, action).is_ok()).collect()
            }
            Phase::Vote => history.candidates(seat).iter().map(Move::Vote).collect(),
            Phase::Over => Vec::new(),
        }
    }

    fn answers_early(&self, seat: Seat) -> bool {
        seat == Seat::PLAYER && self.cue(seat) == Some(Cue::Answer)
    }

    fn whispers_of(&self, seat: Seat) -> Vec<Move> {
        let partners = self.team.seats().iter().filter(|_| seat == Seat::PLAYER);
        let whispers = partners.flat_map(|partner| {
            let requests = self.with_pact(|pact| pact.requests(partner));
            requests.into_iter().map(move |request| Move::Whisper(partner, request))
        });
        whispers.collect()
    }

    fn duty(&self, seat: Seat) -> Duty {
        Duty::new(&self.history, seat, self.roles[seat], self.team)
    }
}
