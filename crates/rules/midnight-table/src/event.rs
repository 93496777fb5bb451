//! What happens in a match: in full, and as one seat learns of it.

use club::Viewer;
use game_core::{BySeat, Seat, Seats};
use serde::Serialize;

use crate::{Role, Side, Speech, Statement, Whisper};

/// Something that happened, with nothing hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Dealt { roles: BySeat<Role> },
    NightFell,
    Night(Night),
    DiscussionOpened,
    Said { seat: Seat, statement: Statement },
    VotingOpened,
    Voted(Vote),
    Won { side: Side },
    Whispered { seat: Seat, whisper: Whisper },
}

/// All that was done in one night.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Night {
    /// Whom the Mafia attacked.
    pub kill: Seat,
    pub protect: Option<Seat>,
    pub investigate: Option<Seat>,
    /// The Mafia's victim, unless it was saved.
    pub died: Option<Seat>,
    /// Each seat's own target.
    pub picks: BySeat<Option<Seat>>,
}

/// One day's ballots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Vote {
    pub day: u32,
    /// Whom each seat voted for; none for a seat that was already out.
    #[serde(rename = "votes")]
    pub ballots: BySeat<Option<Seat>>,
    /// None after a tie.
    pub out: Option<Seat>,
}

impl Vote {
    pub fn voters_for(&self, seat: Seat) -> Seats {
        self.ballots.seats_where(|ballot| ballot == Some(seat))
    }
}

/// An [`Event`] as one seat may know it. Every seat learns of every event but a whisper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    /// `allies` are the other Mafia, for a Mafia seat.
    Dealt {
        players: usize,
        role: Role,
        allies: Seats,
        viewer: Viewer,
    },
    NightFell,
    /// With no death, the Doctor made a save.
    Dawn {
        death: Option<Death>,
        note: Option<Note>,
    },
    DiscussionOpened,
    Said(Speech),
    VotingOpened,
    /// With no death, the vote was tied.
    Voted {
        vote: Vote,
        death: Option<Death>,
    },
    Won {
        side: Side,
        roles: BySeat<Role>,
    },
    /// Only the living Mafia learn of it.
    Whispered {
        seat: Seat,
        whisper: Whisper,
    },
}

/// An elimination, and the role that it revealed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Death {
    pub seat: Seat,
    pub role: Role,
}

/// What a seat that lived through the night privately knows of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    Attacked { picked: Seat, chosen: Seat },
    Investigated { seat: Seat, side: Side },
    Protected { seat: Seat, saved: bool },
}
