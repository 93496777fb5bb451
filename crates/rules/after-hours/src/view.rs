//! What one seat may know.

use club::Viewer;
use game_core::{Seat, Seats};

use crate::{Deeds, Duty, Hand, History, Report, Side};

/// The public record and one seat's own secrets.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub seat: Seat,
    pub hand: Hand,
    pub history: History,
    /// For Town, the true report of the latest night that has ended.
    pub finding: Option<Report>,
    /// For the Mafia, what they did in that night.
    pub deeds: Option<Deeds>,
    /// Why the seat has the floor, if it has.
    pub(crate) cue: Option<Cue>,
}

/// Why a seat has the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    /// In its place in the round of the table.
    Opening,
    /// It has just been accused or asked.
    Answer,
    /// The player has spoken.
    Reaction,
}

impl View {
    /// The seat as words are told of it.
    pub fn viewer(&self) -> Viewer {
        Viewer::at(self.seat, self.history.roster)
    }

    pub fn is_mafia(&self) -> bool {
        self.hand.role.side() == Side::Mafia
    }

    pub fn is_in(&self) -> bool {
        self.history.present.contains(self.seat)
    }

    /// The other seats that are in.
    pub fn others(&self) -> Seats {
        self.history.present.without(self.seat)
    }

    /// For a Mafia seat, the other Mafia, in or out.
    pub fn partners(&self) -> Seats {
        self.hand.team.seats().without(self.seat)
    }

    /// What the seat has to choose in the night that has fallen.
    pub fn duty(&self) -> Duty {
        Duty::new(&self.history, self.seat, self.hand.role, self.hand.team)
    }
}
