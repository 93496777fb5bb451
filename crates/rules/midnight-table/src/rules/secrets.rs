//! What each seat may know. Secrets leave the rules only through here.

use club::Viewer;
use game_core::{BySeat, Seat, Seats};

use super::MidnightTable;
use crate::{Event, NightAction, Note, Phase, Plan, Role, Seen, Speech, View};

impl MidnightTable {
    pub(super) fn view_of(&self, seat: Seat) -> View {
        let players = self.history.players();
        let allies = self.allies(seat);
        let hidden = match self.phase {
            Phase::Over => Seats::NONE,
            _ => self.history.alive().without(seat) - allies,
        };
        let roles_of = |seats: Seats, other| seats.contains(other).then(|| self.roles[other]);
        View {
            seat,
            role: self.roles[seat],
            phase: self.phase,
            history: self.history.clone(),
            roles: BySeat::from_fn(players, |other| roles_of(self.history.seats() - hidden, other)),
            allies,
            findings: BySeat::from_fn(players, |other| {
                roles_of(self.investigated[seat], other).map(Role::reads_as)
            }),
            saved: self.saved[seat],
            note: self.note(seat),
            whispered: if self.crew().members.contains(seat) { self.plan } else { Plan::default() },
            unheard: self.unheard,
            may_answer: self.may_answer,
            winner: self.winner(),
        }
    }

    pub(super) fn seen_by(&self, seat: Seat, event: &Event) -> Option<Seen> {
        let death = |seat: Option<Seat>| seat.map(|seat| self.death(seat));
        Some(match *event {
            Event::Dealt { roles } => Seen::Dealt {
                players: self.history.players(),
                role: roles[seat],
                allies: self.allies(seat),
                viewer: Viewer::at(seat, self.history.roster),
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
            Event::Whispered { seat: speaker, whisper } => {
                let hears = self.crew().members.contains(seat);
                hears.then_some(Seen::Whispered { seat: speaker, whisper })?
            }
        })
    }

    #[inline]
    pub(super) fn allies(&self, seat: Seat) -> Seats {
        let mafia = self.teams.mafia;
        if mafia.contains(seat) { mafia.without(seat) } else { Seats::NONE }
    }

    fn note(&self, seat: Seat) -> Option<Note> {
        let night = self.last_night.as_ref().filter(|night| night.died != Some(seat))?;
        let picked = night.picks[seat]?;
        Some(match self.roles[seat].night_action()? {
            NightAction::Attack => Note::Attacked { picked, chosen: night.kill },
            NightAction::Investigate => {
                Note::Investigated { seat: picked, side: self.roles[picked].reads_as() }
            }
            NightAction::Protect => Note::Protected { seat: picked, saved: picked == night.kill },
        })
    }
}
