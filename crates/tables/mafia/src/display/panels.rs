//! What the bar, the sidebar and the ending show.

use game_core::Seat;
use midnight_table::{Line, LineKind, Side, name};

use super::{RoleLook, Tint, icons};

/// The top bar.
#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    pub icon: &'static str,
    /// "Night 2"
    pub phase: String,
    /// "Round 2"
    pub aside: String,
    /// A phone has room for 46 letters.
    pub instruction: String,
    /// How many of each side are alive.
    pub counts: Vec<(Side, String)>,
}

/// The top of the action panel.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Heading {
    pub face: Option<Seat>,
    pub eyebrow: String,
    pub title: String,
    /// The title's second line.
    pub outcome: Option<(String, Option<Tint>)>,
    pub detail: String,
}

/// A button that does an `A`.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer<A> {
    pub label: String,
    pub icon: Option<&'static str>,
    /// Makes it a toggle.
    pub pressed: Option<bool>,
    /// None while it can't be used.
    pub act: Option<A>,
}

impl<A> Answer<A> {
    pub fn new(label: impl Into<String>, act: Option<A>) -> Self {
        Self { label: label.into(), icon: None, pressed: None, act }
    }

    pub fn with_icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }
}

/// A row of what only the player knows, under their role.
#[derive(Clone, Debug, PartialEq)]
pub struct Secret {
    pub term: &'static str,
    pub text: String,
    pub tint: Option<Tint>,
}

/// A line of the log.
#[derive(Clone, Debug, PartialEq)]
pub struct LogEntry {
    /// Whose face stands beside it. The narrator has the icon instead.
    pub speaker: Option<Seat>,
    pub icon: &'static str,
    /// In bold: the speaker's name or the headline.
    pub lead: String,
    pub text: String,
    pub when: String,
}

/// A seat in the ending's row of roles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unmasked {
    pub who: Seat,
    pub role: RoleLook,
    pub is_out: bool,
}

impl From<&Line> for LogEntry {
    fn from(line: &Line) -> Self {
        let day = line.when.to_string();
        let (icon, when) = match line.kind {
            LineKind::Start => (icons::CARD, "Deal".to_owned()),
            LineKind::Win => (icons::CARD, day),
            LineKind::Night | LineKind::Note | LineKind::Whisper => (icons::MOON, day),
            LineKind::Death => (icons::SUN, "Morning".to_owned()),
            LineKind::Save => (icons::SHIELD, "Morning".to_owned()),
            LineKind::Talk => (icons::SPEECH, day),
            LineKind::LastWords => (icons::SPEECH, "Last words".to_owned()),
            LineKind::Ballots | LineKind::Verdict => (icons::CHIP, day),
        };
        let (lead, text) = match line.speaker {
            Some(seat) => (name(seat).to_owned(), format!("“{}”", line.text)),
            None if line.kind == LineKind::Ballots => ("Ballots:".to_owned(), line.text.clone()),
            None => (line.headline.clone(), line.detail.clone()),
        };
        Self { speaker: line.speaker, icon, lead, text, when }
    }
}
