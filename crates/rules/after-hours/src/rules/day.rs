//! A day: claims, reports, talk and votes.

use std::cmp::Reverse;

use game_core::{BySeat, Seat, Seats};

use super::AfterHours;
use crate::view::Cue;
use crate::{Event, Move, News, Report, Speech, Statement, Vote};

type Moves = BySeat<Option<Move>>;

const EARLY_ANSWER: (Seat, Cue) = (Seat::PLAYER, Cue::Answer);

impl AfterHours {
    pub(super) fn show_claims(&mut self, moves: &Moves, emit: &mut impl FnMut(&Self, Event)) {
        let claims = moves.map(|seat, action| match *action {
            Some(Move::Claim(role)) => role,
            _ => self.cards[seat],
        });
        self.announce(News::Claimed { claims }, emit);
        self.open_reports(emit);
    }

    pub(super) fn open_reports(&mut self, emit: &mut impl FnMut(&Self, Event)) {
        let owing = self.history.today().map_or(Seats::NONE, |day| day.owing);
        if owing.contains(Seat::PLAYER) {
            self.floor.push((Seat::PLAYER, Cue::Opening));
        }
        self.go_round(owing, Cue::Opening);
        self.close_reports_if_filed(emit);
    }

    pub(super) fn file(&mut self, seat: Seat, report: Report, emit: &mut impl FnMut(&Self, Event)) {
        self.floor.pop();
        self.announce(News::Reported { seat, report }, emit);
        self.close_reports_if_filed(emit);
    }

    fn close_reports_if_filed(&mut self, emit: &mut impl FnMut(&Self, Event)) {
        if !self.floor.is_empty() {
            return;
        }
        if self.history.is_last_day() {
            self.announce(News::LastCall, emit);
        } else {
            self.open_talk(Seats::NONE, emit);
        }
    }

    pub(super) fn open_talk(&mut self, trusting: Seats, emit: &mut impl FnMut(&Self, Event)) {
        self.go_round(self.history.seats, Cue::Opening);
        self.announce(News::DiscussionOpened { trusting }, emit);
    }

    /// Gives the floor to each of `seats` but the player, clockwise from a random seat.
    fn go_round(&mut self, seats: Seats, cue: Cue) {
        let mut order: Vec<_> = self.history.seats.iter().collect();
        let first = self.chance.below(order.len() as u32);
        order.rotate_left(first as usize);
        order.retain(|&seat| seats.without(Seat::PLAYER).contains(seat));
        self.floor.extend(order.into_iter().rev().map(|seat| (seat, cue)));
    }

    /// Everyone may react to the player. A seat that is accused or asked may answer at once, unless
    /// that was itself an answer or a reaction, so that talk always ends.
    pub(super) fn say(&mut self, speech: Speech, emit: &mut impl FnMut(&Self, Event)) {
        let cue = self.floor.pop().map(|(_, cue)| cue);
        if cue.is_none() {
            self.go_round(self.history.seats, Cue::Reaction);
        }
        let addressed = match speech.statement {
            Statement::Ask(seat) => Some(seat),
            statement => statement.accused(),
        };
        if let (Some(seat), None | Some(Cue::Opening)) = (addressed, cue)
            && seat != Seat::PLAYER
        {
            self.floor.push((seat, Cue::Answer));
        }
        let news = News::Said(speech);
        self.history.record(&news);
        self.pass_over_the_unaccused();
        emit(self, Event::News(news));
    }

    /// Sends `seat` to the back. The first to wait keeps a place ahead of it for the player's answer.
    pub(super) fn wait(&mut self, seat: Seat) {
        self.floor.pop();
        if !self.floor.contains(&EARLY_ANSWER) {
            self.floor.insert(0, EARLY_ANSWER);
        }
        self.floor.insert(0, (seat, Cue::Leaning));
        self.pass_over_the_unaccused();
    }

    pub(super) fn yield_floor(&mut self, emit: &mut impl FnMut(&Self, Event)) {
        if self.floor.pop().is_none() {
            self.announce(News::VotingOpened, emit);
        }
        self.pass_over_the_unaccused();
    }

    fn pass_over_the_unaccused(&mut self) {
        let history = &self.history;
        self.floor
            .pop_if(|next| *next == EARLY_ANSWER && history.charge_against(Seat::PLAYER).is_none());
    }

    pub(super) fn count_votes(&mut self, moves: &Moves, emit: &mut impl FnMut(&Self, Event)) {
        let votes = moves.map(|seat, action| match *action {
            Some(Move::Vote(target)) => target,
            _ => seat,
        });
        let runoff = self.history.runoff();
        let mut vote =
            Vote { votes, is_runoff: runoff.is_some(), out: None, finalists: Seats::NONE };
        let first_ballot =
            runoff.and(self.history.today().and_then(|day| day.votes.last().copied()));
        let count = |vote: &Vote, seat| vote.voters_for(seat).len();

        let mut ranked: Vec<_> = runoff.unwrap_or(self.history.present).iter().collect();
        self.chance.shuffle(&mut ranked);
        ranked.sort_by_key(|&seat| {
            Reverse((count(&vote, seat), first_ballot.map(|first| count(&first, seat))))
        });
        if vote.is_runoff || count(&vote, ranked[0]) * 2 > votes.len() {
            vote.out = Some(ranked[0]);
        } else {
            vote.finalists = ranked.into_iter().take(2).collect();
        }

        self.announce(News::Voted(vote), emit);
        let next = match vote.out {
            None => News::VotingOpened,
            Some(_) if self.end_if_decided(emit) => return,
            Some(_) if self.history.is_last_day() => News::LastCall,
            Some(_) => News::NightFell,
        };
        self.announce(next, emit);
    }
}
