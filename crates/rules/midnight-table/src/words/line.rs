//! One entry of the Table talk log.

use crate::{Role, Speech};

pub type Line = club::Line<LineKind>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Start,
    Night,
    Death(Role),
    Save,
    /// For the listening seat's eyes only.
    Note,
    Talk {
        speech: Speech,
        reply: Option<Reply>,
    },
    /// Who voted for whom, in one line.
    Ballots,
    /// Who was voted out, or that the vote was tied.
    Verdict(Option<Role>),
    Win,
    /// What a computer seat says as it is eliminated.
    LastWords,
    /// Among the Mafia, and for their ears only.
    Whisper,
}

impl LineKind {
    /// The statement that it words.
    pub const fn speech(self) -> Option<Speech> {
        if let Self::Talk { speech, .. } = self { Some(speech) } else { None }
    }

    /// How it answers what was said before it.
    pub const fn reply(self) -> Option<Reply> {
        if let Self::Talk { reply, .. } = self { reply } else { None }
    }

    /// The role that it reveals or claims.
    pub fn role(self) -> Option<Role> {
        match self {
            Self::Death(role) | Self::Verdict(Some(role)) => Some(role),
            _ => self.speech()?.statement.claimed(),
        }
    }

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
