//! All that a seat's card shows.

use club::Regard;
use game_core::Seat;
use midnight_table::Mood;

use super::art::{RoleLook, Tint};

#[derive(Clone, Debug, PartialEq)]
pub struct SeatFace {
    pub seat: Seat,
    pub mood: Mood,
    /// "Alive" or "Out · Night 1". A small card has room for 13 letters.
    pub status: String,
    pub hint: Hint,
    /// Dim, grey and crossed.
    pub is_out: bool,
    pub is_enabled: bool,
    pub is_picked: bool,
    pub highlight: Option<Highlight>,
    /// Beside the badge with the seat's number.
    pub badge: Option<Badge>,
    pub tokens: Vec<Token>,
    pub feeling: Option<Feeling>,
    /// The votes that it drew.
    pub votes: Option<Counter>,
    /// How many have declared against it today.
    pub voices: usize,
}

impl SeatFace {
    /// A living seat, which can't be pressed.
    pub fn new(seat: Seat) -> Self {
        Self {
            seat,
            mood: Mood::Idle,
            status: "Alive".into(),
            hint: Hint::default(),
            is_out: false,
            is_enabled: false,
            is_picked: false,
            highlight: None,
            badge: None,
            tokens: Vec::new(),
            feeling: None,
            votes: None,
            voices: 0,
        }
    }
}

/// The card's last line. A small card has room for 13 letters.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hint {
    /// A first word, such as "Suspects", that a small card shortens to an arrow.
    pub verb: Option<&'static str>,
    pub text: String,
    pub tint: Option<Tint>,
    pub emblem: Option<RoleLook>,
}

impl Hint {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn role(role: RoleLook) -> Self {
        Self { tint: Some(role.tint), emblem: Some(role), ..Self::plain(role.name) }
    }
}

/// The colour of the card's edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    Ally,
    Speaking,
    /// Its elimination is the news.
    Fallen,
    /// Something on screen is about it.
    Named,
}

impl Highlight {
    pub const fn id(self) -> &'static str {
        match self {
            Self::Ally => "ally",
            Self::Speaking => "speaking",
            Self::Fallen => "fallen",
            Self::Named => "named",
        }
    }
}

/// Red with [`Tint::Mafia`], and green otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Badge {
    pub text: &'static str,
    pub tint: Tint,
}

impl Badge {
    pub const ALLY: Self = Self { text: "Mafia ally", tint: Tint::Mafia };
    /// The player knows it from elsewhere, and the table doesn't.
    pub const GUILTY: Self = Self { text: "Guilty", tint: Tint::Mafia };
}

/// That a seat is warm or cold toward the player.
#[derive(Clone, Debug, PartialEq)]
pub struct Feeling {
    pub art: &'static str,
    /// "Warm"
    pub name: &'static str,
    /// What it does, and then why.
    pub words: String,
}

impl Feeling {
    /// None for a seat that is neither.
    pub fn new(regard: Regard, reason: &str) -> Option<Self> {
        let (art, name, effect) = match regard {
            Regard::Warm => {
                ("midnight-table/emblems/warm", "Warm", "Never chooses to vote for you.")
            }
            Regard::Cold => ("midnight-table/emblems/cold", "Cold", "Ignores your accusations."),
            Regard::Even => return None,
        };
        Some(Self { art, name, words: format!("{effect} {reason}").trim_end().to_owned() })
    }

    pub fn text(&self) -> String {
        format!("{}. {}", self.name, self.words)
    }
}

/// A small round picture, such as the role that the seat claims.
#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub label: String,
    /// An icon or an emblem.
    pub art: String,
    pub tint: Tint,
}

impl Token {
    pub fn claim(role: RoleLook) -> Self {
        Self { label: format!("Claims {}", role.name), art: role.emblem(), tint: role.tint }
    }
}

/// How many votes a seat has drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Counter {
    pub count: usize,
    pub day: u32,
    pub is_leading: bool,
    /// From a vote that is over.
    pub is_past: bool,
}
