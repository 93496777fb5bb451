//! The rules as a [`Game`].

use game_core::{Game, Label, Seat, Seats, Seed};

use super::MidnightTable;
use crate::{Event, Move, Phase, Refusal, Seen, Setup, Side, Statement, View};

impl Game for MidnightTable {
    const ID: &'static str = "midnight-table";
    const TITLE: &'static str = "Midnight Table";

    type Setup = Setup;
    type Move = Move;
    type Refusal = Refusal;
    type Event = Event;
    type Seen = Seen;
    type View = View;

    fn deal(setup: &Setup, seed: Seed, emit: &mut impl FnMut(&Self, Event)) -> Self {
        let mut game = Self::new(setup, seed);
        emit(&game, Event::Dealt { roles: game.roles });
        game.begin_night(emit);
        game
    }

    #[inline]
    fn seats(&self) -> Seats {
        self.history.seats()
    }

    #[inline]
    fn to_act(&self) -> Seats {
        self.to_act
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        let mut moves = vec![Move::Done];
        moves.extend(self.seats().iter().flat_map(|seat| [Move::Target(seat), Move::Vote(seat)]));
        if self.phase == Phase::Discussion {
            moves.extend(Statement::candidates(&self.history).into_iter().map(Move::Say));
        }
        if self.phase == Phase::Night {
            moves.extend(self.crew().whispers(seat).into_iter().map(Move::Whisper));
        }
        moves.retain(|&action| self.check(seat, action).is_ok());
        moves
    }

    #[inline]
    fn play(
        &mut self,
        seat: Seat,
        action: Move,
        emit: &mut impl FnMut(&Self, Event),
    ) -> Result<(), Refusal> {
        self.check(seat, action)?;
        match action {
            Move::Target(target) => self.target(seat, target, emit),
            Move::Say(statement) => self.say(seat, statement, emit),
            Move::Done => self.decline_floor(seat, emit),
            Move::Vote(target) => self.vote(seat, target, emit),
            Move::Whisper(whisper) => self.whisper(seat, whisper, emit),
        }
        Ok(())
    }

    fn view(&self, seat: Seat) -> View {
        self.view_of(seat)
    }

    fn witness(&self, seat: Seat, event: &Event) -> Option<Seen> {
        self.seen_by(seat, event)
    }

    #[inline]
    fn round(&self) -> u32 {
        self.history.round()
    }

    fn winners(&self) -> Seats {
        match self.winner() {
            Some(Side::Mafia) => self.teams.mafia,
            Some(Side::Town) => self.seats() - self.teams.mafia,
            None => Seats::NONE,
        }
    }

    fn labels(&self, seat: Seat) -> impl Iterator<Item = Label> {
        let role = self.roles[seat];
        [Label { kind: "side", name: role.side().id() }, Label { kind: "role", name: role.id() }]
            .into_iter()
    }

    #[inline]
    fn is_action(action: Move) -> bool {
        action != Move::Done
    }
}
