//! A line of the combat log, in pieces that a page can style.

use std::fmt;

use game_core::Seat;

use crate::{Card, Face, seat_name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub icon: Icon,
    /// The sentence: `YOU strikes Vega for 2`.
    pub spans: Vec<Span>,
    /// A detail to show more quietly: `20 blocked`. As text, it follows in brackets.
    pub note: Option<String>,
}

/// What kind of thing a line tells of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Deal,
    Thinking,
    Card(Card),
    FaceDown,
    Pass,
    SuddenDeath,
    Eliminated,
    Won,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Name(Seat),
    Number,
}

impl Line {
    pub(super) fn new(icon: Icon) -> Self {
        Self { icon, spans: Vec::new(), note: None }
    }

    pub(super) fn words(self, words: &str) -> Self {
        self.then(words.to_owned(), Style::Plain)
    }

    pub(super) fn name(self, seat: Seat) -> Self {
        self.then(seat_name(seat).to_owned(), Style::Name(seat))
    }

    pub(super) fn number(self, number: u8) -> Self {
        self.then(number.to_string(), Style::Number)
    }

    /// Adds `before`, `amount` and `after` to the note, unless the amount is nothing.
    pub(super) fn noting(self, before: &str, amount: u8, after: &str) -> Self {
        if amount > 0 { self.note(&format!("{before}{amount}{after}")) } else { self }
    }

    pub(super) fn note(mut self, words: &str) -> Self {
        let earlier = self.note.map(|note| note + ", ").unwrap_or_default();
        self.note = Some(earlier + words);
        self
    }

    fn then(mut self, text: String, style: Style) -> Self {
        self.spans.push(Span { text, style });
        self
    }
}

impl From<Face> for Icon {
    fn from(face: Face) -> Self {
        match face {
            Face::Up(card) => Self::Card(card),
            Face::Down => Self::FaceDown,
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.spans.iter().try_for_each(|span| f.write_str(&span.text))?;
        self.note.as_ref().map_or(Ok(()), |note| write!(f, " ({note})"))
    }
}
