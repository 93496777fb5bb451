//! One entry of a log, in any game.

use std::fmt;
use std::ops::Range;

use game_core::{Seat, Seats};

/// `Kind` is the game's own word for what the line tells of. A page picks an icon by it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line<Kind> {
    pub kind: Kind,
    /// "Finch was voted out.", "YOU strikes Vega for 2", or all that a speaker says.
    pub headline: String,
    /// A further sentence: "Their role was Doctor." It may be empty.
    pub detail: String,
    /// An aside: "20 blocked". As text, it follows in brackets.
    pub note: Option<String>,
    /// Who says it, unless the narrator does. The headline doesn't name them.
    pub speaker: Option<Seat>,
    /// What a speaker does, in a few words: "Accuses Drew". Empty for the narrator.
    pub gist: String,
    /// The seats that it is about.
    pub about: Seats,
    /// In a game that has nights and days.
    pub when: Option<When>,
    /// The names and numbers in the headline, in order.
    pub(crate) marks: Vec<(Range<usize>, Style)>,
}

/// What a piece of a headline is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Name(Seat),
    Number,
}

impl<Kind> Line<Kind> {
    pub fn new(kind: Kind, headline: impl Into<String>) -> Self {
        Self {
            kind,
            headline: headline.into(),
            detail: String::new(),
            note: None,
            speaker: None,
            gist: String::new(),
            about: Seats::NONE,
            when: None,
            marks: Vec::new(),
        }
    }

    #[must_use]
    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    /// Adds to the note, after a comma.
    #[must_use]
    pub fn note(self, words: &str) -> Self {
        let earlier = self.note.map(|note| note + ", ").unwrap_or_default();
        Self { note: Some(earlier + words), ..self }
    }

    #[must_use]
    pub fn said_by(self, speaker: Seat, gist: impl Into<String>) -> Self {
        Self { speaker: Some(speaker), gist: gist.into(), ..self }
    }

    #[must_use]
    pub fn about(self, about: Seats) -> Self {
        Self { about, ..self }
    }

    #[must_use]
    pub fn at(self, time: Time, round: u32) -> Self {
        Self { when: Some(When { time, round }), ..self }
    }

    /// The headline in pieces that a page can style.
    pub fn spans(&self) -> Vec<(&str, Style)> {
        let (mut spans, mut done) = (Vec::new(), 0);
        for (mark, style) in &self.marks {
            spans.push((&self.headline[done..mark.start], Style::Plain));
            spans.push((&self.headline[mark.clone()], *style));
            done = mark.end;
        }
        spans.push((&self.headline[done..], Style::Plain));
        spans.retain(|(text, _)| !text.is_empty());
        spans
    }
}

/// The headline, the detail and the note together.
impl<Kind> fmt::Display for Line<Kind> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.headline)?;
        if !self.detail.is_empty() {
            write!(f, " {}", self.detail)?;
        }
        self.note.as_ref().map_or(Ok(()), |note| write!(f, " ({note})"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Time {
    Night,
    Day,
}

/// It displays as "Night 2" or "Day 2".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct When {
    pub time: Time,
    pub round: u32,
}

impl fmt::Display for When {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let time = match self.time {
            Time::Night => "Night",
            Time::Day => "Day",
        };
        write!(f, "{time} {}", self.round)
    }
}
