//! The one gate through which secrets reach a seat.

use table::{Seat, Seats};

use super::{MidnightTable, Phase};
use crate::{BySeat, Event, Note, Role, Seen, Speech, View};

impl MidnightTable {
    pub(super) fn view_of(&self, seat: Seat) -> View {
        let players = self.history.players();
        let allies = self.allies(seat);
        let hidden = match self.phase {
            Phase::Over => Seats::NONE,
            _ => self.history.alive().without(seat) - allies,
        };
        let investigated = if seat == self.detective { self.investigated } else { Seats::NONE };
        let roles_of = |seats: Seats, other| seats.contains(other).then(|| self.roles[other]);
        View {
            seat,
            role: self.roles[seat],
            phase: self.phase,
            history: self.history.clone(),
            roles: BySeat::from_fn(players, |other| roles_of(self.history.seats() - hidden, other)),
            allies,
            findings: BySeat::from_fn(players, |other| {
                roles_of(investigated, other).map(Role::side)
            }),
            saved: self.saved[seat],
            note: self.note(seat),
            unheard: self.unheard,
            may_answer: self.may_answer,
            winner: self.winner(),
        }
    }

    pub(super) fn seen_by(&self, seat: Seat, event: &Event) -> Seen {
        let death = |seat: Option<Seat>| seat.map(|seat| self.death(seat));
        match *event {
            Event::Dealt { roles } => Seen::Dealt {
                players: self.history.players(),
                role: roles[seat],
                allies: self.allies(seat),
            },
            Event::NightFell => Seen::NightFell,
            Event::Night(night) => Seen::Dawn { death: death(night.died), note: self.note(seat) },
            Event::DiscussionOpened => Seen::DiscussionOpened,
            Event::Said { seat: speaker, statement } => {
                Seen::Said(Speech { day: self.history.round(), speaker, statement })
            }
            Event::VotingOpened => Seen::VotingOpened,
            Event::Voted(vote) => Seen::Voted { vote, death: death(vote.out) },
            Event::Won { side } => Seen::Won { side, roles: self.roles },
        }
    }

    fn allies(&self, seat: Seat) -> Seats {
        if self.mafia.contains(seat) { self.mafia.without(seat) } else { Seats::NONE }
    }

    fn note(&self, seat: Seat) -> Option<Note> {
        let night = self.last_night.as_ref().filter(|night| night.died != Some(seat))?;
        let picked = night.picks[seat]?;
        match self.roles[seat] {
            Role::Mafia => Some(Note::Attacked { picked, chosen: night.kill }),
            Role::Detective => {
                Some(Note::Investigated { seat: picked, side: self.roles[picked].side() })
            }
            Role::Doctor => Some(Note::Protected { seat: picked, saved: night.died.is_none() }),
            Role::Townsperson => None,
        }
    }
}
