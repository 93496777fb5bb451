//! Opinions and replies, for a seat of either level that has made up its mind whom it suspects.

mod answers;
mod reactions;

use game_core::{Chance, Seat};

use super::consistency::{has_news, is_consistent};
use super::floor::{Floor, unremarked_liars};
use super::odds::{Odds, even_odds};
use crate::{Reason, Remark, Side, Statement, View};

/// Odds this many times the even odds make a seat look guilty.
const GUILTY: f32 = 1.3;
/// Once this many have accused a seat in the opening, the next needs something new to say.
const CHORUS: usize = 2;

pub(super) struct Conversation<'a> {
    pub(super) view: &'a View,
    pub(super) floor: &'a Floor,
    pub(super) odds: Odds,
    /// Whom the seat would vote for now.
    pub(super) suspect: Seat,
    /// Whether it cites mere impressions, such as that someone is too calm.
    pub(super) goes_by_gut: bool,
}

impl Conversation<'_> {
    /// What the seat has to say, if anything. It speaks unbidden with probability `eagerness`.
    pub(super) fn contribute(&self, eagerness: f32, chance: &mut Chance) -> Option<Statement> {
        let floor = self.floor;
        if let Some(challenge) = floor.challenge {
            return self.answer(challenge, chance);
        }
        if floor.lines == 0 && floor.prompt.is_none() {
            let speaks = floor.is_last_resort || chance.happens(eagerness);
            return self.remark().filter(|_| speaks);
        }
        if let Some(duty) = self.duty() {
            return Some(duty);
        }
        if !floor.is_last_resort && !chance.happens(eagerness.max(floor.urgency())) {
            return None;
        }
        match floor.prompt {
            Some(prompt) => (self.react(prompt, chance))
                .or_else(|| floor.is_last_resort.then(|| self.name_suspect()).flatten()),
            None => self.volunteer(chance),
        }
    }

    /// What the seat owes an ally, or its own earlier word.
    pub(super) fn duty(&self) -> Option<Statement> {
        self.stand_by_ally().or_else(|| self.think_again())
    }

    /// A seat that has come to believe the one it accused says so, since its word is on show.
    fn think_again(&self) -> Option<Statement> {
        let history = &self.view.history;
        let accused = self.leaning().filter(|&accused| accused != self.suspect)?;
        let is_convinced =
            !self.looks_guilty(accused) && has_news(history, self.view.seat, accused, true);
        is_convinced.then(|| self.defend(accused)).flatten()
    }

    /// Keeps a whispered promise to speak up for an ally.
    fn stand_by_ally(&self) -> Option<Statement> {
        let accused = self.view.history.leanings().accused();
        (self.view.crew().stands_by(self.view.seat) & accused)
            .iter()
            .find_map(|ally| self.defend(ally))
    }

    /// An unbidden line of the opening.
    fn volunteer(&self, chance: &mut Chance) -> Option<Statement> {
        let history = &self.view.history;
        let latest = (history.today().iter())
            .rfind(|said| said.statement.accused().is_some() || said.statement.claimed().is_some());
        if let Some(&latest) = latest
            && chance.happens(0.55)
            && let Some(reaction) = self.react(latest, chance)
        {
            return Some(reaction);
        }
        let is_sure = self.looks_guilty(self.suspect);
        if is_sure || latest.is_none() && self.goes_by_gut || chance.happens(self.nerve()) {
            return self.accuse(self.suspect);
        }
        if history.spoken_today(self.view.seat) > 0 {
            return None;
        }
        let unheard = self.view.others().iter().filter(|&seat| history.spoken_today(seat) == 0);
        let is_open = !history.today().iter().any(|said| said.statement.asked().is_some());
        match chance.pick_seat(unheard.collect()) {
            Some(seat) if !self.goes_by_gut && is_open => self.fresh(Statement::Ask(seat)),
            _ => self.remark(),
        }
    }

    /// The most topical remark that nobody has made today. Caution is no answer to hard evidence.
    fn remark(&self) -> Option<Statement> {
        let history = &self.view.history;
        let is_open_question = history.alive().iter().all(|seat| history.disproof(seat).is_none())
            && history
                .today()
                .iter()
                .all(|said| !matches!(said.statement, Statement::Report(_, Side::Mafia)));
        let remarks = [Remark::Death, Remark::Save, Remark::Tie].into_iter();
        let mut remarks = remarks.chain(is_open_question.then_some(Remark::Caution));
        remarks.find_map(|remark| self.fresh(Statement::Remark(remark)))
    }

    /// An accusation that adds something to the day's talk.
    pub(super) fn accuse(&self, seat: Seat) -> Option<Statement> {
        let history = &self.view.history;
        let chorus = history.leanings().against(seat).len();
        let reason = self.fresh_reason(seat, true);
        let is_stale = reason.is_none() && chorus >= CHORUS && self.floor.prompt.is_none();
        if is_stale || self.leaning() == Some(seat) && !reason.is_some_and(is_hard) {
            return None;
        }
        let is_first_word = chorus == 0 && history.spoken_today(seat) == 0;
        let impression = (self.goes_by_gut && is_first_word).then_some(Reason::Calm);
        let impression = impression.filter(|&calm| history.cited_by(seat, calm).is_none());
        self.allowed(Statement::Accuse(seat, reason.or(impression)))
    }

    fn defend(&self, seat: Seat) -> Option<Statement> {
        let view = self.view;
        let has_said_so = view.history.last_word(view.seat, seat) == Some(true);
        if seat == self.suspect || has_said_so || view.crew().disowns(view.seat).contains(seat) {
            return None;
        }
        let defence = Statement::Defend(seat, self.fresh_reason(seat, false));
        self.allowed(defence)
    }

    /// The true facts for or against `seat` that this seat itself goes by, the most telling first.
    fn reasons(&self, seat: Seat, accuses: bool) -> impl Iterator<Item = Reason> {
        let (history, me) = (&self.view.history, self.view.seat);
        let is_own = move |&reason: &Reason| match reason {
            Reason::NamedBy(other)
            | Reason::ClearedBy(other)
            | Reason::SavedBy(other)
            | Reason::Rivals(other) => self.trusts(other),
            // The table opens such an argument with one point, and leaves the rest to the player.
            Reason::Versus(_, rival) => {
                let is_opened = history
                    .today()
                    .iter()
                    .any(|said| matches!(said.statement.reason(), Some(Reason::Versus(..))));
                let is_players_turn =
                    is_opened && me != Seat::PLAYER && self.floor.prompt.is_none();
                !is_players_turn && self.trusts(if accuses { rival } else { seat })
            }
            Reason::Hounds(other) => {
                let has_cause =
                    history.last_word(me, other) == Some(true) || history.is_sole_claimant(other);
                other != me && self.trusts(other) && has_cause
            }
            Reason::Quiet => self.goes_by_gut && history.round() > 1,
            // The table has not forgotten a claim that the speaker made a moment ago.
            Reason::Claim => seat != me || history.conduct(me).claim_day < history.round(),
            _ => true,
        };
        history.telling_facts(me, seat, accuses).into_iter().filter(is_own)
    }

    /// The best of those that nobody has given today. A seat doesn't cite its own words as evidence.
    fn fresh_reason(&self, seat: Seat, accuses: bool) -> Option<Reason> {
        let (history, me) = (&self.view.history, self.view.seat);
        let has_spoken = history.last_word(me, seat).is_some() || self.leaning() == Some(seat);
        self.reasons(seat, accuses).find(|&reason| {
            history.cited_by(seat, reason).is_none()
                && !(has_spoken && reason.parts().1 == Some(me))
        })
    }

    fn trusts(&self, seat: Seat) -> bool {
        let history = &self.view.history;
        let is_likelier = |rival: Seat| self.odds[rival] < self.odds[seat];
        history.disproof(seat).is_none()
            && match history.fate(seat) {
                Some(fate) => fate.role.side() == Side::Town,
                None if seat == self.view.seat => true,
                None => {
                    seat != self.suspect
                        && self.leaning() != Some(seat)
                        && !self.looks_guilty(seat)
                        && !history.rivals(seat).iter().any(is_likelier)
                }
            }
    }

    fn looks_guilty(&self, seat: Seat) -> bool {
        self.odds[seat] > even_odds(self.view) * GUILTY
    }

    fn leaning(&self) -> Option<Seat> {
        self.view.history.leanings().of(self.view.seat)
    }

    fn nerve(&self) -> f32 {
        self.view.temperament().nerve
    }

    /// `statement`, if it is allowed and nobody has made it today.
    fn fresh(&self, statement: Statement) -> Option<Statement> {
        let is_new = self.view.history.today().iter().all(|said| said.statement != statement);
        self.allowed(statement).filter(|_| is_new)
    }

    /// `statement`, if the rules take it and it squares with the seat's words and promises.
    fn allowed(&self, statement: Statement) -> Option<Statement> {
        let view = self.view;
        let betrays = statement
            .attacked()
            .is_some_and(|seat| view.crew().stands_by(view.seat).contains(seat));
        let vouches_for_liar = statement
            .defended()
            .is_some_and(|seat| seat != view.seat && view.history.disproof(seat).is_some());
        let is_fit =
            !betrays && !vouches_for_liar && is_consistent(&view.history, view.seat, statement);
        (is_fit && view.may_say(statement)).then_some(statement)
    }
}

/// Points out a disproved claim that nobody has mentioned today. A seat that knows the liar to be
/// on its own side leaves that to others.
pub(super) fn expose_liar(view: &View, floor: &Floor) -> Option<Statement> {
    let is_free = floor.challenge.is_none() && (floor.is_opening() || floor.prompt.is_some());
    let liars =
        unremarked_liars(&view.history).without(view.seat) - view.allies - view.found(Side::Town);
    let exposures = liars.iter().map(|liar| Reason::Lied.cited_about(liar));
    exposures
        .filter(|_| is_free && view.history.disproof(view.seat).is_none())
        .find(|&exposure| view.may_say(exposure))
}

/// Whether the reason is about claims, which is worth a second accusation.
fn is_hard(reason: Reason) -> bool {
    matches!(reason, Reason::Lied | Reason::NamedBy(_) | Reason::Rivals(_))
}
