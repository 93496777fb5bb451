//! What one seat may know.

use club::Viewer;
use game_core::{Seat, Seats};

use crate::pact::Pact;
use crate::{Deeds, Duty, Hand, History, Report, Request, Side, Whisper};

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
    /// For the Mafia, this round's whispers.
    pub whispers: Vec<Whisper>,
    /// For a player who was tipped off, the Mafia's seats.
    pub tip: Seats,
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
    /// It has held back until the accusations were over.
    Leaning,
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

    /// Whether the player has the floor only to answer a charge, before the leanings show.
    pub fn answers_early(&self) -> bool {
        self.seat == Seat::PLAYER && self.cue == Some(Cue::Answer)
    }

    pub fn whispers_left(&self) -> usize {
        if self.seat == Seat::PLAYER { self.pact().whispers_left() } else { 0 }
    }

    /// What the player may whisper to `partner` now.
    pub fn requests(&self, partner: Seat) -> Vec<Request> {
        if self.seat == Seat::PLAYER { self.pact().requests(partner) } else { Vec::new() }
    }

    pub(crate) fn pact(&self) -> Pact<'_> {
        Pact { history: &self.history, hand: &self.hand, whispers: &self.whispers }
    }
}
