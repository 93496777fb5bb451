//! The day: the discussion, then the vote.
//!
//! The floor goes clockwise among the computer seats until all have declined it since the last
//! statement; a seat that is accused or asked gets it first. Then it is the player's, who speaks,
//! which sends it round again, or opens the vote. Nothing secret bears on who has the floor.

use club::Time;
use game_core::{Seat, Seats};

use super::teams::most_picked;
use super::{Emit, MidnightTable};
use crate::{Event, Phase, Speech, Statement, Vote};

impl MidnightTable {
    /// The victim's neighbour speaks first. After a save, the start moves on with the round.
    #[inline]
    pub(super) fn open_discussion(&mut self, victim: Option<Seat>, emit: &mut impl Emit) {
        let by_round = || Seat::new(self.history.round() as usize % self.history.players());
        let start = victim.unwrap_or_else(by_round);
        self.phase = Phase::Discussion;
        self.may_answer = self.history.alive().without(Seat::PLAYER);
        self.unheard = self.may_answer;
        self.pass_floor(start);
        emit(self, Event::DiscussionOpened);
    }

    pub(super) fn say(&mut self, speaker: Seat, statement: Statement, emit: &mut impl Emit) {
        self.history.record_speech(Speech { day: self.history.round(), speaker, statement });
        self.unheard = self.unheard.without(speaker);
        self.may_answer = self.history.alive().without(Seat::PLAYER);
        match statement.challenged().filter(|&seat| self.may_answer.contains(seat)) {
            Some(seat) => self.to_act = Seats::only(seat),
            None => self.pass_floor(speaker),
        }
        emit(self, Event::Said { seat: speaker, statement });
    }

    #[inline]
    pub(super) fn decline_floor(&mut self, seat: Seat, emit: &mut impl Emit) {
        self.unheard = self.unheard.without(seat);
        self.may_answer = self.may_answer.without(seat);
        let player_is_out = !self.history.alive().contains(Seat::PLAYER);
        if seat == Seat::PLAYER || (player_is_out && self.may_answer.is_empty()) {
            self.phase = Phase::Voting;
            self.to_act = self.history.alive();
            emit(self, Event::VotingOpened);
        } else {
            self.pass_floor(seat);
        }
    }

    #[inline]
    fn pass_floor(&mut self, from: Seat) {
        self.to_act = Seats::only(self.may_answer.after(from).unwrap_or(Seat::PLAYER));
    }

    #[inline]
    pub(super) fn vote(&mut self, seat: Seat, target: Seat, emit: &mut impl Emit) {
        if self.seal(seat, target) {
            self.resolve_vote(emit);
        }
    }

    fn resolve_vote(&mut self, emit: &mut impl Emit) {
        let ballots = self.unseal();
        let leaders = most_picked(&ballots, self.history.alive());
        let out = leaders.first().filter(|&first| leaders == Seats::only(first));
        let vote = Vote { day: self.history.round(), ballots, out };
        self.history.record_vote(vote);
        if let Some(seat) = out {
            self.history.record_death(self.death(seat), Time::Day);
        }

        self.phase = Phase::Results;
        emit(self, Event::Voted(vote));
        if !self.end_if_won(emit) {
            self.history.begin_next_round();
            self.begin_night(emit);
        }
    }
}
