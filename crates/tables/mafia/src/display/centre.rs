//! What shows on the felt between the seats.

use game_core::Seat;
use midnight_table::Mood;

use super::art::RoleLook;
use super::spot::Seating;

/// What lies on the felt under the fan of cards.
#[derive(Clone, Debug, PartialEq)]
pub enum Feature {
    /// The player's card.
    Dealt,
    Caption {
        title: String,
        aside: &'static str,
    },
    Speaker(Spoken),
    /// Today's talk in short: each speaker, and what they did. A phone has room for nine rows.
    Digest(Vec<(Seat, String)>),
    Ballots {
        title: &'static str,
    },
    Unmasking(Reveal),
    /// Something that the page lays over the felt, and a screen reader is told in these words.
    Own(String),
}

impl Feature {
    pub fn caption(title: impl Into<String>, aside: &'static str) -> Self {
        Self::Caption { title: title.into(), aside }
    }
}

/// A line, with its speaker large.
#[derive(Clone, Debug, PartialEq)]
pub struct Spoken {
    pub who: Seat,
    pub mood: Mood,
    /// "Casey · Accuses Drew"
    pub heading: String,
    pub words: String,
    /// The seat that the portrait turns toward.
    pub toward: Option<Seat>,
    /// Not said yet, or said in a whisper: the bubble is dark.
    pub is_private: bool,
}

impl Spoken {
    pub fn new(who: Seat, heading: impl Into<String>, words: impl Into<String>) -> Self {
        let (heading, words) = (heading.into(), words.into());
        Self { who, mood: Mood::Talking, heading, words, toward: None, is_private: false }
    }

    /// Whether to mirror the portrait, which points right.
    pub fn faces_left(&self, seating: Seating) -> bool {
        self.toward.is_some_and(|seat| seating.spot(seat).is_left_of(seating.spot(self.who)))
    }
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

/// An arrow across the felt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Thread {
    pub from: Seat,
    pub to: Seat,
    pub kind: ThreadKind,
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
