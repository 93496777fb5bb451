//! The night: every role's action resolves together.

use club::Time;
use game_core::{Seat, Seats};

use super::teams::Teams;
use super::{Emit, MidnightTable};
use crate::talk::Crew;
use crate::{Event, Night, Phase, Whisper};

impl MidnightTable {
    #[inline]
    pub(super) fn begin_night(&mut self, emit: &mut impl Emit) {
        let Teams { mafia, doctor, detective } = self.teams;
        self.phase = Phase::Night;
        self.to_act = (mafia | doctor | detective) & self.history.alive();
        emit(self, Event::NightFell);
    }

    #[inline]
    pub(super) fn target(&mut self, seat: Seat, target: Seat, emit: &mut impl Emit) {
        if self.seal(seat, target) {
            self.resolve_night(emit);
        }
    }

    /// A whisper leaves its speaker still to act.
    pub(super) fn whisper(&mut self, seat: Seat, whisper: Whisper, emit: &mut impl Emit) {
        self.plan.record(whisper);
        emit(self, Event::Whispered { seat, whisper });
    }

    pub(super) fn crew(&self) -> Crew<'_> {
        let members = self.teams.mafia & self.history.alive();
        let saved = members.first().map_or(Seats::NONE, |seat| self.saved[seat]);
        Crew { history: &self.history, members, plan: self.plan, saved }
    }

    fn resolve_night(&mut self, emit: &mut impl Emit) {
        let picks = self.unseal();
        let night = self.teams.resolve(picks, &mut self.chance);
        match night.died {
            Some(seat) => self.history.record_death(self.death(seat), Time::Night),
            None => self.history.record_save(),
        }
        self.teach_survivors(&night);
        self.plan.end_night();

        self.last_night = Some(night);
        self.phase = Phase::Morning;
        emit(self, Event::Night(night));
        if !self.end_if_won(emit) {
            self.open_discussion(night.died, emit);
        }
    }

    /// Only those who live to see the morning learn what their night came to.
    #[inline]
    fn teach_survivors(&mut self, night: &Night) {
        let alive = self.history.alive();
        for seat in self.teams.detective & alive {
            self.investigated[seat] =
                self.investigated[seat] | night.picks[seat].into_iter().collect();
        }
        if night.died.is_none() {
            for seat in (self.teams.mafia | self.teams.doctor) & alive {
                self.saved[seat] = self.saved[seat].with(night.kill);
            }
        }
    }
}
