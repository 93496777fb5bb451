//! One entry of the Table talk log.

use std::fmt;

use game_core::Seat;

use crate::{Role, Speech, Time};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub kind: LineKind,
    /// Who says it, unless the narrator does. The text doesn't name them.
    pub speaker: Option<Seat>,
    /// The headline and the detail together.
    pub text: String,
    pub when: When,
    /// "Finch was voted out.", or all that a speaker says.
    pub headline: String,
    /// "Their role was Doctor." It may be empty.
    pub detail: String,
    /// The seat that it is about.
    pub subject: Option<Seat>,
    /// The role that it reveals or claims.
    pub role: Option<Role>,
    /// The statement that it words, for [`LineKind::Talk`].
    pub speech: Option<Speech>,
    /// What a speaker does, in a few words: "Accuses Drew". Empty for the narrator.
    pub gist: String,
    /// How it answers what was said before it.
    pub reply: Option<Reply>,
}

impl Line {
    pub(super) fn new(kind: LineKind, when: When, headline: String, detail: &str) -> Self {
        Self {
            kind,
            speaker: None,
            text: if detail.is_empty() { headline.clone() } else { format!("{headline} {detail}") },
            when,
            headline,
            detail: detail.to_owned(),
            subject: None,
            role: None,
            speech: None,
            gist: String::new(),
            reply: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Start,
    Night,
    Death,
    Save,
    /// For the listening seat's eyes only.
    Note,
    Talk,
    /// Who voted for whom, in one line.
    Ballots,
    /// Who was voted out, or that the vote was tied.
    Verdict,
    Win,
    /// What a computer seat says as it is eliminated.
    LastWords,
    /// Among the Mafia, and for their ears only.
    Whisper,
}

impl LineKind {
    /// Whether such a line gives away the listener's role.
    pub const fn is_private(self) -> bool {
        matches!(self, Self::Note | Self::Whisper)
    }
}

/// How a statement stands to the one that it follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Agrees,
    Objects,
    /// It grants the reason just given.
    Concedes,
    /// It says that the reason just given proves nothing.
    Rebuts,
    /// It lays the same kind of charge on the accuser.
    TurnsBack,
    /// It answers a question.
    Answers,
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

impl Reply {
    /// What the speaker does, where that says more than the statement would.
    pub(super) const fn gist(self) -> Option<&'static str> {
        match self {
            Self::Concedes => Some("Concedes the point"),
            Self::Rebuts => Some("Rebuts it"),
            Self::TurnsBack => Some("Turns it back"),
            Self::Agrees | Self::Objects | Self::Answers => None,
        }
    }
}
