//! Opinions and replies, for a seat of either level that has made up its mind whom it suspects.

use table::{Chance, Seat};

use super::floor::Floor;
use super::stance::stances_today;
use super::{Odds, even_odds};
use crate::temperament;
use crate::{Reason, Remark, Role, Side, Speech, Statement, View};

/// Odds this many times the even odds make a seat look guilty.
const GUILTY: f32 = 1.3;
/// The share of its own suspect's odds at which a seat will consider another's.
const PERSUASIVE: f32 = 0.7;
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
            return self.reply(challenge, chance);
        }

        if !floor.is_last_resort && !chance.happens(eagerness) {
            return None;
        }
        match floor.prompt {
            Some(prompt) => self
                .react(prompt, chance)
                .or_else(|| floor.is_last_resort.then(|| self.name_suspect()).flatten()),
            None if floor.lines == 0 => self.remark(),
            None => self.volunteer(chance),
        }
    }

    fn reply(&self, challenge: Speech, chance: &mut Chance) -> Option<Statement> {
        if self.floor.is_asked() {
            return self.name_suspect();
        }
        let (me, accuser) = (self.view.seat, challenge.speaker);
        let hits_back = self.floor.reporter().is_some() || chance.happens(temperament(me).nerve);
        let retort = (accuser == self.suspect && hits_back).then(|| {
            let reason = self.reason(accuser, true).filter(|&reason| is_hard(reason));
            Statement::Accuse(accuser, reason.or(Some(Reason::Hounds(me))))
        });
        let denial = Statement::Defend(me, self.reason(me, false));
        let (accused, defended) = stances_today(&self.view.history, me);
        match retort {
            Some(retort) if !accused.contains(accuser) => self.first_allowed(&[retort, denial]),
            _ if defended.contains(me) && self.floor.prompt != Some(challenge) => None,
            _ => self.first_allowed(&[denial]),
        }
    }

    /// A straight answer to "whom do you suspect?"
    fn name_suspect(&self) -> Option<Statement> {
        let reason = self.reason(self.suspect, true);
        let has_said_so =
            stances_today(&self.view.history, self.view.seat).0.contains(self.suspect);
        let dares = has_said_so || self.looks_guilty(self.suspect) || self.nerve() > 0.35;
        let unsure = Statement::Remark(Remark::Unsure);
        match reason {
            None | Some(Reason::Calm) if !dares => self.first_allowed(&[unsure]),
            None | Some(Reason::Calm) => {
                self.first_allowed(&[Statement::Accuse(self.suspect, None)])
            }
            _ => self.first_allowed(&[Statement::Accuse(self.suspect, reason)]),
        }
    }

    /// Sides with or against what another seat has said.
    fn react(
        &self,
        Speech { speaker, statement, .. }: Speech,
        chance: &mut Chance,
    ) -> Option<Statement> {
        let me = self.view.seat;
        if speaker == me || matches!(statement, Statement::Ask(_)) {
            return None;
        }
        let is_rival =
            statement.claimed().is_some() && self.view.history.rivals(me).contains(speaker);
        if is_rival || speaker == self.suspect && self.looks_guilty(speaker) {
            return self.accuse(speaker);
        }
        if let Some(role) = statement.claimed() {
            let believed = role.is_unique() && self.trusts(speaker);
            return match statement.accused() {
                Some(named) if named == self.suspect => self.accuse(named),
                _ if believed && chance.happens(0.7) => self.defend(speaker),
                _ if role == Role::Townsperson && self.trusts(speaker) && chance.happens(0.4) => {
                    self.defend(speaker)
                }
                _ => self.fresh(Statement::Doubt(speaker)),
            };
        }
        match statement.subject()? {
            subject if subject == me && statement.defended().is_some() => self.defend(speaker),
            subject if subject == me => None,
            subject if subject == self.suspect => self.accuse(subject),
            subject if statement.accused().is_some() && self.is_persuaded(subject, chance) => {
                self.accuse(subject)
            }
            subject if !self.looks_guilty(subject) => self.defend(subject),
            _ => self.accuse(self.suspect),
        }
    }

    /// An unbidden line of the opening.
    fn volunteer(&self, chance: &mut Chance) -> Option<Statement> {
        let history = &self.view.history;
        let latest = history
            .today()
            .iter()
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
        let is_open =
            !history.today().iter().any(|said| matches!(said.statement, Statement::Ask(_)));
        match chance.pick_seat(unheard.collect()) {
            Some(seat) if !self.goes_by_gut && is_open => self.fresh(Statement::Ask(seat)),
            _ => self.remark(),
        }
    }

    /// The most topical remark that nobody has made today.
    fn remark(&self) -> Option<Statement> {
        let remarks = [Remark::Death, Remark::Save, Remark::Tie, Remark::Caution];
        remarks.into_iter().find_map(|remark| self.fresh(Statement::Remark(remark)))
    }

    /// An accusation that adds something, and doesn't lightly go back on today's word.
    pub(super) fn accuse(&self, seat: Seat) -> Option<Statement> {
        let history = &self.view.history;
        let (accused, defended) = stances_today(history, self.view.seat);
        let chorus = history.today().iter().filter(|said| said.statement.accused() == Some(seat));
        let chorus = chorus.count();
        let reason = self.reason(seat, true).filter(|&why| why != Reason::Calm || chorus == 0);
        let is_news = reason.is_some_and(is_hard);
        let is_stale = reason.is_none() && chorus >= CHORUS && self.floor.prompt.is_none();
        if is_stale || (accused | defended).contains(seat) && !is_news {
            return None;
        }
        self.first_allowed(&[Statement::Accuse(seat, reason)])
    }

    fn defend(&self, seat: Seat) -> Option<Statement> {
        let (accused, defended) = stances_today(&self.view.history, self.view.seat);
        if seat == self.suspect || (accused | defended).contains(seat) {
            return None;
        }
        let defence = Statement::Defend(seat, self.reason(seat, false));
        if self.floor.prompt.is_some() {
            self.first_allowed(&[defence])
        } else {
            self.fresh(defence)
        }
    }

    /// The weightiest true reason, for or against `seat`, that this seat itself goes by and that
    /// nobody has given today.
    fn reason(&self, seat: Seat, accuses: bool) -> Option<Reason> {
        let (history, me) = (&self.view.history, self.view.seat);
        let stance = if accuses { Statement::Accuse } else { Statement::Defend };
        let is_own = |reason: Reason| match reason {
            Reason::NamedBy(other) | Reason::ClearedBy(other) | Reason::Rivals(other) => {
                self.trusts(other)
                    && (other != me || accuses && !stances_today(history, me).0.contains(seat))
            }
            Reason::Hounds(other) => {
                other != me && self.trusts(other) && stances_today(history, seat).0.contains(other)
            }
            Reason::Quiet => self.goes_by_gut && history.round() > 1,
            Reason::Calm => self.goes_by_gut,
            // Nobody holds against another what they did themselves.
            Reason::Spared(_) | Reason::VotedForTown(_) | Reason::AccusedTown(_) => {
                !reason.holds(me, history)
            }
            _ => true,
        };
        let reasons = Reason::all_about(seat, history).into_iter();
        reasons
            .filter(|&reason| reason.accuses() == accuses && is_own(reason))
            .filter(|&reason| !self.was_said_today(stance(seat, Some(reason))))
            .min_by_key(|reason| reason.rank())
    }

    fn trusts(&self, seat: Seat) -> bool {
        let history = &self.view.history;
        match history.fate(seat) {
            Some(fate) => fate.role.side() == Side::Town && history.disproof(seat).is_none(),
            None => {
                let is_likelier = |rival: Seat| self.odds[rival] < self.odds[seat];
                seat == self.view.seat
                    || seat != self.suspect
                        && !self.looks_guilty(seat)
                        && !history.rivals(seat).iter().any(is_likelier)
            }
        }
    }

    /// Whether the seat will turn on `seat` because another has: it must look nearly as bad as its own suspect.
    fn is_persuaded(&self, seat: Seat, chance: &mut Chance) -> bool {
        !self.view.allies.contains(seat)
            && self.odds[seat] >= self.odds[self.suspect] * PERSUASIVE
            && chance.happens(0.3 + self.nerve() / 2.0)
    }

    fn looks_guilty(&self, seat: Seat) -> bool {
        self.odds[seat] > even_odds(self.view) * GUILTY
    }

    fn nerve(&self) -> f32 {
        temperament(self.view.seat).nerve
    }

    fn was_said_today(&self, statement: Statement) -> bool {
        self.view.history.today().iter().any(|said| said.statement == statement)
    }

    /// `statement`, if it is allowed and nobody has made it today.
    fn fresh(&self, statement: Statement) -> Option<Statement> {
        self.first_allowed(&[statement]).filter(|_| !self.was_said_today(statement))
    }

    fn first_allowed(&self, statements: &[Statement]) -> Option<Statement> {
        statements.iter().copied().find(|&statement| self.view.may_say(statement))
    }
}

/// Whether the reason rests on claims, which outweigh a change of mind.
fn is_hard(reason: Reason) -> bool {
    matches!(reason, Reason::Lied | Reason::NamedBy(_) | Reason::Rivals(_))
}
