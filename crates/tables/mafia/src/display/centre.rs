//! What shows on the felt between the seats.

use game_core::Seat;
use midnight_table::Mood;

use super::{RoleLook, Tint};

/// A line, with its speaker large.
#[derive(Clone, Debug, PartialEq)]
pub struct Spoken {
    pub who: Seat,
    pub mood: Mood,
    /// "Casey · Accuses Drew"
    pub heading: String,
    pub words: String,
    /// Mirrors the portrait, which points right, to point at a seat on the left.
    pub faces_left: bool,
    /// Not said yet, or said in a whisper: the bubble is dark.
    pub is_private: bool,
}

/// A seat's card being turned over.
#[derive(Clone, Debug, PartialEq)]
pub struct Reveal {
    pub who: Seat,
    /// "Voted out, 5 to 2"
    pub eyebrow: String,
    /// "Drew was", which the role's name follows. With no role it stands alone.
    pub lead: String,
    /// None leaves the card face down.
    pub role: Option<RoleLook>,
    pub last_words: Option<String>,
}

impl Reveal {
    pub fn tint(&self) -> Option<Tint> {
        self.role.map(|role| role.tint)
    }
}

/// An arrow across the felt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Thread {
    pub from: usize,
    pub to: usize,
    pub kind: ThreadKind,
}

impl Thread {
    pub fn new(from: Seat, to: Seat, kind: ThreadKind) -> Self {
        Self { from: from.index(), to: to.index(), kind }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ThreadKind {
    /// Against the seat that leads the count: red, from a chip with that seat's face.
    Leading,
    /// Against another: gold, from such a chip.
    Against,
    /// In a seat's favour: green, with no chip.
    For,
}

impl ThreadKind {
    pub const ALL: [Self; 3] = [Self::Leading, Self::Against, Self::For];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Leading => "leading",
            Self::Against => "against",
            Self::For => "for",
        }
    }
}
