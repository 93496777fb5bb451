//! The rules as a [`Game`].

use club::Viewer;
use game_core::{Chance, Game, Label, Seat, Seats, Seed};

use super::{AfterHours, deal};
use crate::{Event, Evidence, Move, News, Phase, Refusal, Seen, Setup, View};

impl Game for AfterHours {
    const ID: &'static str = "midnight-table";
    const TITLE: &'static str = "Midnight Table: After Hours";
    const MODE: &'static str = Setup::DECK;

    type Setup = Setup;
    type Move = Move;
    type Refusal = Refusal;
    type Event = Event;
    type Seen = Seen;
    type View = View;

    fn deal(setup: &Setup, seed: Seed, emit: &mut impl FnMut(&Self, Event)) -> Self {
        let mut game = deal::deal(*setup, Chance::new(seed));
        emit(&game, Event::Dealt { roles: game.roles, cards: game.cards });
        game.announce(News::NightFell, emit);
        game
    }

    fn seats(&self) -> Seats {
        self.history.seats
    }

    fn to_act(&self) -> Seats {
        let unsealed = self.sealed.seats_where(|action| action.is_none());
        match self.history.phase {
            // Even a seat with nothing to do moves, so that a night's length tells nothing.
            Phase::Night => unsealed & self.history.present,
            Phase::Claims | Phase::Vote => unsealed,
            Phase::Trust => unsealed.without(Seat::PLAYER),
            Phase::Reports | Phase::Talk => {
                Seats::only(self.floor.last().map_or(Seat::PLAYER, |&(seat, _)| seat))
            }
            Phase::Over => Seats::NONE,
        }
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        if self.to_act().contains(seat) { self.moves_of(seat) } else { Vec::new() }
    }

    fn play(
        &mut self,
        seat: Seat,
        action: Move,
        emit: &mut impl FnMut(&Self, Event),
    ) -> Result<(), Refusal> {
        self.check(seat, action)?;
        match action {
            Move::File(report) => self.file(seat, report, emit),
            Move::Whisper(partner, request) => self.whisper(partner, request, emit),
            Move::Say(statement) => {
                self.say(Evidence::new(&self.history).speech(seat, statement)?, emit);
            }
            Move::Later => self.wait(seat),
            Move::Done => self.yield_floor(emit),
            Move::Night { .. } | Move::Claim(_) | Move::Trust(_) | Move::Vote(_) => {
                match (self.seal(seat, action), action) {
                    (None, _) => {}
                    (Some(moves), Move::Night { .. }) => self.end_night(&moves, emit),
                    (Some(moves), Move::Claim(_)) => self.show_claims(&moves, emit),
                    (Some(moves), Move::Trust(_)) => {
                        let trusting = moves.seats_where(|made| made == Some(Move::Trust(true)));
                        self.open_talk(trusting, emit);
                    }
                    (Some(moves), _) => self.count_votes(&moves, emit),
                }
            }
        }
        Ok(())
    }

    fn view(&self, seat: Seat) -> View {
        View {
            seat,
            hand: self.hand(seat),
            history: self.history.clone(),
            finding: self.finding(seat),
            deeds: self.deeds(seat),
            whispers: if self.is_mafia(seat) { self.whispers.clone() } else { Vec::new() },
            tip: if self.is_tipped && seat == Seat::PLAYER {
                self.team.seats()
            } else {
                Seats::NONE
            },
            cue: self.cue(seat),
        }
    }

    fn witness(&self, seat: Seat, event: &Event) -> Option<Seen> {
        Some(match *event {
            Event::Dealt { .. } => Seen::Dealt {
                players: self.history.seats.len(),
                deck: self.history.deck,
                hand: self.hand(seat),
                viewer: Viewer::at(seat, self.history.roster),
            },
            Event::Whispered(whisper) => self.is_mafia(seat).then_some(Seen::Whispered(whisper))?,
            Event::Night(night) => Seen::Dawn {
                dawn: night.dawn,
                finding: self.finding(seat),
                deeds: self.deeds(seat),
            },
            Event::News(news) => Seen::News(news),
        })
    }

    fn round(&self) -> u32 {
        self.history.round.max(1)
    }

    fn winners(&self) -> Seats {
        self.roles.seats_where(|role| Some(role.side()) == self.winner())
    }

    fn labels(&self, seat: Seat) -> impl Iterator<Item = Label> {
        let role = self.roles[seat];
        [Label { kind: "side", name: role.side().id() }, Label { kind: "role", name: role.id() }]
            .into_iter()
    }

    fn is_action(action: Move) -> bool {
        ![Move::Done, Move::Later, Move::SLEEP].contains(&action)
    }
}
