//! What one seat may know.

use table::{Seat, Seats};

use crate::{BySeat, History, Note, Phase, Role, Side, Statement};

/// The public record and one seat's own secrets. An eliminated seat keeps what it knew, and learns
/// only public things until the match is over.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub seat: Seat,
    pub role: Role,
    pub phase: Phase,
    pub history: History,
    /// The seat's own role, its allies' and those revealed; all of them once the match is over.
    pub roles: BySeat<Option<Role>>,
    /// For a Mafia seat, the other Mafia, living or not.
    pub allies: Seats,
    /// For the Detective, what each investigation found.
    pub findings: BySeat<Option<Side>>,
    /// For the Doctor and the Mafia, the seats that were attacked and saved.
    pub saved: Seats,
    /// From the latest night that has ended.
    pub note: Option<Note>,
    /// In Discussion, the computer seats that have not yet had the floor today.
    pub(crate) unheard: Seats,
    /// In Discussion, the computer seats that have not declined it since the last statement.
    pub(crate) may_answer: Seats,
    pub winner: Option<Side>,
}

impl View {
    pub fn is_alive(&self) -> bool {
        self.history.alive().contains(self.seat)
    }

    /// The other living seats.
    pub fn others(&self) -> Seats {
        self.history.alive().without(self.seat)
    }

    /// How many more statements the seat may make today.
    pub fn statements_left(&self) -> usize {
        if self.is_alive() { self.history.statements_left(self.seat) } else { 0 }
    }

    /// For a living Detective, a living Mafia whom they have found and not yet named today. One that
    /// they have never named comes first. `Statement::Report(seat, Side::Mafia)` names it.
    pub fn unreported_find(&self) -> Option<Seat> {
        let found = self.found(Side::Mafia) & self.others();
        let unsaid = |&seat: &Seat| self.may_say(Statement::Report(seat, Side::Mafia));
        let never_named = found - self.history.conduct(self.seat).reported(Side::Mafia);
        never_named.iter().chain(found).find(unsaid)
    }

    /// The seats that this seat's own investigations found to be of `side`.
    pub(crate) fn found(&self, side: Side) -> Seats {
        self.findings.seats_where(|finding| finding == Some(side))
    }

    /// Whether the rules would take `statement` if the seat had the floor.
    pub(crate) fn may_say(&self, statement: Statement) -> bool {
        self.is_alive() && self.history.admit(self.seat, statement).is_ok()
    }
}
