//! The rules.
//!
//! Roles are dealt in secret. Each round is a night, a discussion and a vote. At night the Mafia
//! attack one seat, the Doctor protects one and the Detective investigates one. By day the table
//! talks, and then the one seat with the most votes is out. Every elimination reveals a role. Town
//! wins when no Mafia are left, and the Mafia win when they are as many as the Town.

mod day;
mod deal;
mod legality;
mod night;
mod secrets;

use game_core::{Chance, Game, Label, Match, Seat, Seats, Seed};

use self::night::Teams;
use crate::{
    BySeat, Death, Event, History, Move, Night, Plan, Refusal, Role, Seen, Setup, Side, Statement,
    View,
};

/// How many statements the player may make in a day.
pub const STATEMENTS_A_DAY: usize = 3;

/// Moves are awaited in Night, Discussion and Voting. The other phases last for one event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Reveal,
    Night,
    Morning,
    Discussion,
    Voting,
    Results,
    Over,
}

/// The whole state of a match.
#[derive(Clone, Debug, PartialEq)]
pub struct MidnightTable {
    history: History,
    phase: Phase,
    to_act: Seats,
    /// In Discussion, the seats that have not declined the floor since the last statement.
    may_answer: Seats,
    /// In Discussion, the seats that have not had the floor today.
    unheard: Seats,
    roles: BySeat<Role>,
    teams: Teams,
    /// Tonight's targets or today's ballots, until all are in.
    sealed: BySeat<Option<Seat>>,
    last_night: Option<Night>,
    /// The seats that each seat has investigated, and lived to learn of.
    investigated: BySeat<Seats>,
    /// The seats that the Doctor has saved, as far as each seat has lived to know.
    saved: BySeat<Seats>,
    /// What the Mafia have whispered.
    plan: Plan,
    /// Breaks ties among the Mafia's picks.
    chance: Chance,
}

/// Where events go, each with the state just after it.
trait Emit: FnMut(&MidnightTable, Event) {}
impl<F: FnMut(&MidnightTable, Event)> Emit for F {}

impl MidnightTable {
    /// Every seat's role: a secret, for statistics and for review.
    pub fn roles(&self) -> &BySeat<Role> {
        &self.roles
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    #[inline]
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Seals a target or ballot, and says whether all are now in.
    #[inline]
    fn seal(&mut self, seat: Seat, target: Seat) -> bool {
        self.sealed[seat] = Some(target);
        self.to_act = self.to_act.without(seat);
        self.to_act.is_empty()
    }

    #[inline]
    fn unseal(&mut self) -> BySeat<Option<Seat>> {
        std::mem::replace(&mut self.sealed, BySeat::filled(self.history.players(), None))
    }

    #[inline]
    fn death(&self, seat: Seat) -> Death {
        Death { seat, role: self.roles[seat] }
    }

    /// Ends the match if a side has won, and says whether it did.
    #[inline]
    fn end_if_won(&mut self, emit: &mut impl Emit) -> bool {
        let Some(side) = self.history.victor() else { return false };
        self.phase = Phase::Over;
        emit(self, Event::Won { side });
        true
    }

    /// The side that has won, once the match is over.
    pub fn winner(&self) -> Option<Side> {
        self.history.victor().filter(|_| self.phase == Phase::Over)
    }
}

/// The seats that were picked most often.
#[inline]
fn most_picked(picks: &BySeat<Option<Seat>>, pickers: Seats) -> Seats {
    let mut counts = [0_u8; Seat::LIMIT];
    let (mut most, mut leaders) = (0, Seats::NONE);
    for pick in pickers.iter().filter_map(|seat| picks[seat]) {
        let count = &mut counts[pick.index()];
        *count += 1;
        if *count > most {
            (most, leaders) = (*count, Seats::only(pick));
        } else if *count == most {
            leaders = leaders.with(pick);
        }
    }
    leaders
}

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

    fn transcript(played: &Match<Self>) -> String {
        crate::narration::transcript(played)
    }
}
