//! The rules.
//!
//! Roles are dealt in secret. Each round is a night, a discussion and a vote. At night the Mafia
//! attack one seat, the Doctor protects one and the Detective investigates one. By day the table
//! talks, and then the one seat with the most votes is out. Every elimination reveals a role. Town
//! wins when no Mafia are left, and the Mafia win when they are as many as the Town.

mod day;
mod deal;
mod game;
mod legality;
mod night;
mod secrets;
mod teams;

use game_core::{BySeat, Chance, Seat, Seats};

use self::teams::Teams;
use crate::{Death, Event, History, Night, Phase, Plan, Role, Side};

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
