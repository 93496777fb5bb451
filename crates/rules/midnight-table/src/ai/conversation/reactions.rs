//! How a seat takes sides over what others have said.

use game_core::{Chance, Seat};

use super::Conversation;
use crate::{Remark, Role, Speech, Statement};

/// The share of its own suspect's odds at which a seat will consider another's.
const PERSUASIVE: f32 = 0.7;
/// How often the boldest seat turns on one that denies what nobody has said.
const SMELLS_PROTEST: f32 = 0.3;
/// How often a seat vouches for one that it trusts, on its bare word that it is Town.
const TAKES_BARE_WORD: f32 = 0.15;
/// A seat doesn't argue with an argument this strong, unless it is for an ally.
const STRONG_ARGUMENT: f32 = 0.35;

impl Conversation<'_> {
    /// Sides with or against what another seat has said.
    pub(super) fn react(&self, said: Speech, chance: &mut Chance) -> Option<Statement> {
        let (me, Speech { speaker, statement, .. }) = (self.view.seat, said);
        if speaker == me || statement.asked().is_some() {
            return None;
        }
        if let Some(role) = statement.claimed() {
            return self.weigh_claim(said, role, chance);
        }
        match (statement, statement.subject()?) {
            (Statement::Guard(_), _) => self.fresh(Statement::Remark(Remark::Discretion)),
            (Statement::Defend(..), subject) if subject == me => self.defend(speaker),
            (_, subject) if subject == me => None,
            (Statement::Defend(_, None), subject)
                if subject == speaker && !self.view.history.is_under_attack(speaker) =>
            {
                self.weigh_protest(speaker, chance)
            }
            (Statement::Rally(_), subject) => self.answer_call(speaker, subject, chance),
            (Statement::Defend(_, reason), subject) if subject == self.suspect => match reason {
                Some(_) => self.allowed(Statement::Accuse(subject, None)),
                None => self.accuse(subject),
            },
            (Statement::Defend(_, Some(_)), subject) => self.take_side(subject, true),
            (Statement::Defend(..), subject) if self.trusts(subject) => self.defend(subject),
            (Statement::Accuse(_, Some(fact)), subject)
                if subject != self.suspect && fact.convicts(me, &self.view.history) =>
            {
                self.would_argue_for(subject).then(|| self.defend(subject)).flatten()
            }
            (Statement::Accuse(_, reason), subject)
                if self.is_persuaded(speaker, subject, chance) =>
            {
                let answers_player = reason.is_some() && self.floor.prompt.is_some();
                if answers_player { self.take_side(subject, false) } else { self.accuse(subject) }
            }
            (Statement::Accuse(..), subject) if self.would_argue_for(subject) => {
                self.defend(subject)
            }
            _ if self.floor.prompt.is_none() => self.accuse(self.suspect),
            _ => self
                .accuse(speaker)
                .filter(|_| speaker == self.suspect && self.looks_guilty(speaker)),
        }
    }

    fn weigh_claim(&self, said: Speech, role: Role, chance: &mut Chance) -> Option<Statement> {
        let (history, me, claimant) = (&self.view.history, self.view.seat, said.speaker);
        if history.rivals(me).contains(claimant)
            || claimant == self.suspect && self.looks_guilty(claimant)
        {
            return self.accuse(claimant);
        }
        let is_believed =
            self.trusts(claimant) && (role.is_unique() || chance.happens(TAKES_BARE_WORD));
        match said.statement.accused() {
            Some(named) if named == self.suspect => self.accuse(named),
            _ if is_believed => self.defend(claimant),
            _ if self.view.allies.contains(claimant) || self.odds[claimant] == 0.0 => None,
            _ => self.fresh(Statement::Doubt(claimant)),
        }
    }

    /// A denial out of the blue makes the bold suspicious, and wins over a few of the rest.
    fn weigh_protest(&self, speaker: Seat, chance: &mut Chance) -> Option<Statement> {
        let could_be_mafia = self.odds[speaker] > 0.0 && !self.view.allies.contains(speaker);
        if could_be_mafia && chance.happens(SMELLS_PROTEST * self.nerve()) {
            return self.take_side(speaker, false);
        }
        self.defend(speaker).filter(|_| self.trusts(speaker) && chance.happens(TAKES_BARE_WORD))
    }

    /// Says yes to "vote with me", or where its vote is going instead.
    fn answer_call(&self, caller: Seat, target: Seat, chance: &mut Chance) -> Option<Statement> {
        let joins = self
            .is_persuaded(caller, target, chance)
            .then(|| self.allowed(Statement::Accuse(target, None)));
        let mut own = [Some(self.suspect), self.leaning()].into_iter().flatten();
        joins.flatten().or_else(|| own.find_map(|seat| self.allowed(Statement::Accuse(seat, None))))
    }

    /// Comes round to another's fact, adding none of its own.
    fn take_side(&self, seat: Seat, favours: bool) -> Option<Statement> {
        let (view, me) = (self.view, self.view.seat);
        let has_said_so = view.history.last_word(me, seat) == Some(favours);
        let holds_back =
            favours && (self.looks_guilty(seat) || view.crew().disowns(me).contains(seat));
        let side = if favours { Statement::Defend } else { Statement::Accuse };
        self.allowed(side(seat, None)).filter(|_| !has_said_so && !holds_back)
    }

    /// Whether the seat will turn on `seat` because another has: it must look nearly as bad as its
    /// own suspect, and the facts cited against it help.
    fn is_persuaded(&self, by: Seat, seat: Seat, chance: &mut Chance) -> bool {
        let argument = self.view.history.argument(seat, self.view.seat);
        seat == self.suspect
            || self.view.heeds(by)
                && !self.view.allies.contains(seat)
                && self.odds[seat] * (1.0 + argument) >= self.odds[self.suspect] * PERSUASIVE
                && chance.happens(0.1 + self.nerve() / 2.0 + argument)
    }

    /// One voice is enough to argue with a weak argument.
    fn would_argue_for(&self, seat: Seat) -> bool {
        let history = &self.view.history;
        let has_advocate = history
            .exchange()
            .iter()
            .any(|said| said.speaker != seat && said.statement.defended() == Some(seat));
        let is_open = history.argument(seat, self.view.seat) < STRONG_ARGUMENT && !has_advocate;
        !self.looks_guilty(seat)
            && (is_open || self.view.allies.contains(seat) || self.odds[seat] == 0.0)
    }
}
