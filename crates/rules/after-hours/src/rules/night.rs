//! How a night resolves: block, guard, attack, forgery, information, shot.

use game_core::{BySeat, Seat, Seats};

use super::AfterHours;
use super::truth::Truth;
use crate::{Attack, Dawn, Event, Form, Move, Night, Power, Report, Request, Whisper};

impl AfterHours {
    pub(super) fn whisper(
        &mut self,
        partner: Seat,
        request: Request,
        emit: &mut impl FnMut(&Self, Event),
    ) {
        let refused = self.with_pact(|pact| pact.demurral(partner, request));
        let whisper = Whisper { partner, request, refused };
        self.whispers.push(whisper);
        emit(self, Event::Whispered(whisper));
    }

    pub(super) fn end_night(
        &mut self,
        moves: &BySeat<Option<Move>>,
        emit: &mut impl FnMut(&Self, Event),
    ) {
        let night = self.resolve(moves);
        self.last_night = Some(night);
        self.history.record_dawn(night.dawn);
        emit(self, Event::Night(night));
        if !self.end_if_decided(emit) && self.history.claims.is_some() {
            self.open_reports(emit);
        }
    }

    fn resolve(&self, moves: &BySeat<Option<Move>>) -> Night {
        let (mut targets, mut attacked) = (moves.map(|_, _| Seats::NONE), None);
        for (seat, action) in moves.entries() {
            if let Some(Move::Night { targets: chosen, victim }) = action {
                // A partner keeps its promise even if its own move was in before the whisper.
                targets[seat] =
                    self.with_pact(|pact| pact.target(seat)).map_or(chosen, Seats::only);
                attacked = attacked.or(victim);
            }
        }
        let target_of = |power, stopped: Seats| {
            let user = (self.roles.seats_where(|role| role.power() == power) - stopped).first()?;
            targets[user].first()
        };

        let blocked = target_of(Power::Block, Seats::NONE);
        let attack = match attacked {
            None => Attack::None,
            Some(_) if attacked == target_of(Power::Guard, blocked.into_iter().collect()) => {
                Attack::Saved
            }
            Some(seat) => Attack::Took(seat),
        };
        let victim = Dawn { attack, shot: None }.victim();
        let stopped: Seats = blocked.into_iter().chain(victim).collect();
        let guarded = target_of(Power::Guard, stopped);
        let forged = target_of(Power::Forge, stopped).filter(|&seat| Some(seat) != guarded);

        let attacker = attacked.and(self.team.attacker(self.history.present));
        let visits = self.roles.map(|seat, role| match Some(seat) {
            seat if seat == attacker => attacked,
            _ if stopped.contains(seat) || !role.power().visits() => None,
            _ => targets[seat].first(),
        });
        let facts = Truth::new(&self.roles, forged, visits);
        let findings = self.roles.map(|seat, &role| {
            let form = Form::new(&self.history, seat, role, self.history.present)?;
            let about = form.fixed_subjects().unwrap_or(targets[seat]);
            match Some(seat) {
                seat if seat == victim => None,
                _ if self.knows[seat].is_some() => self.knows[seat],
                _ if about.is_empty() => Some(Report::Waited),
                seat if seat == blocked => Some(Report::Blocked),
                _ => facts.finding(form, about),
            }
        });
        let shot =
            target_of(Power::Shoot, stopped).filter(|&seat| facts.reading_as_mafia.contains(seat));
        Night { dawn: Dawn { attack, shot }, attacker, visits, blocked, guarded, forged, findings }
    }
}
