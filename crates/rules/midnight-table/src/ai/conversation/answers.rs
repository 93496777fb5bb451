//! What a seat says when it is questioned or accused.

use game_core::{Chance, Seat};

use super::{Conversation, is_hard};
use crate::{Reason, Remark, Speech, Statement};

/// The nerve that it takes to name a seat on a mere feeling.
const DARES: f32 = 0.35;

impl Conversation<'_> {
    pub(super) fn answer(&self, challenge: Speech, chance: &mut Chance) -> Option<Statement> {
        let me = self.view.seat;
        match challenge.statement {
            Statement::Ask(_) => self.name_suspect(),
            Statement::Why(_) => self.explain(),
            Statement::AskRole(_) => self.allowed(Statement::Remark(Remark::Refusal)),
            Statement::SoDidYou(..) => self.allowed(Statement::Defend(me, None)),
            _ => self.hit_back(challenge, chance).or_else(|| self.deny(challenge, chance)),
        }
    }

    /// A straight answer to "whom do you suspect?"
    pub(super) fn name_suspect(&self) -> Option<Statement> {
        let name = |seat: Seat| {
            let reason = self.fresh_reason(seat, true).or_else(|| self.reasons(seat, true).next());
            let dares =
                self.leaning() == Some(seat) || self.looks_guilty(seat) || self.nerve() > DARES;
            self.allowed(Statement::Accuse(seat, reason)).filter(|_| dares || reason.is_some())
        };
        (name(self.suspect).or_else(|| name(self.leaning()?)))
            .or_else(|| self.allowed(Statement::Remark(Remark::Unsure)))
    }

    /// Gives a reason for the seat's accusation, or owns to having none. The timid then take it back.
    fn explain(&self) -> Option<Statement> {
        let (history, me, accused) = (&self.view.history, self.view.seat, self.leaning()?);
        let grievance =
            Some(Reason::Hounds(me)).filter(|_| history.leanings().of(accused) == Some(me));
        let reason = self.reasons(accused, true).next().or(grievance);
        let holds_firm = reason.is_some() || self.nerve() > DARES;
        (self.allowed(Statement::Accuse(accused, reason)).filter(|_| holds_firm))
            .or_else(|| self.allowed(Statement::Remark(Remark::Unsure)))
    }

    /// Turns a charge back on an accuser who has done the like, or accuses one who was suspect anyway.
    fn hit_back(&self, challenge: Speech, chance: &mut Chance) -> Option<Statement> {
        let (me, accuser) = (self.view.seat, challenge.speaker);
        let dares = self.floor.reporter().is_some() || chance.happens(self.nerve());
        let is_known_friend = self.view.allies.contains(accuser) || self.odds[accuser] == 0.0;
        if !dares || is_known_friend || self.leaning() == Some(accuser) {
            return None;
        }
        let deed = challenge.statement.reason().and_then(Reason::deed);
        let likewise =
            self.reasons(accuser, true).find(|reason| deed.is_some() && reason.deed() == deed);
        let retort = || {
            self.fresh_reason(accuser, true)
                .filter(|&reason| is_hard(reason))
                .unwrap_or(Reason::Hounds(me))
        };
        let is_players_fact = accuser == Seat::PLAYER && challenge.statement.reason().is_some();
        let reason =
            likewise.or_else(|| (accuser == self.suspect && !is_players_fact).then(retort))?;
        self.allowed(Statement::Accuse(accuser, Some(reason)))
    }

    /// A seat denies once in the opening, and whenever the player accuses it. With no fact of its
    /// own, a denial answers the fact that was cited.
    fn deny(&self, challenge: Speech, chance: &mut Chance) -> Option<Statement> {
        let (history, me) = (&self.view.history, self.view.seat);
        let is_players = self.floor.prompt == Some(challenge);
        if history.last_word(me, me).is_some() && !is_players {
            return None;
        }
        let sticks_to_point = challenge.statement.reason().is_some() && chance.happens(0.6);
        let reason = self.fresh_reason(me, false).filter(|_| !sticks_to_point);
        self.allowed(Statement::Defend(me, reason))
    }
}
