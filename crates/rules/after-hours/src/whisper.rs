//! What a Mafia player may ask of a partner at night, and what comes back.

use std::fmt;

use game_core::Seat;
use serde::{Serialize, Serializer};

use crate::Role;

pub const WHISPERS_A_NIGHT: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// `target 5`: use your power there tonight.
    Target(Seat),
    /// `frame 5`: report against that seat tomorrow.
    Frame(Seat),
    /// `back-me`: speak for me tomorrow, and vote as I do.
    BackMe,
    /// `claim doctor`
    Claim(Role),
    /// `cut-loose`: turn on me tomorrow, to look clean.
    CutLoose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Whisper {
    pub partner: Seat,
    pub request: Request,
    pub refused: Option<Demurral>,
}

/// Why a partner won't do as asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Demurral {
    /// It makes tonight's attack.
    Attacking,
    /// The role that it claims could report no such thing.
    NoSuchReport(Role),
    OwnReport {
        day: u32,
    },
    /// It would contradict this member's claim or report.
    Partner(Seat),
    /// It has agreed to this, and can't do both.
    Promised(Request),
}

impl Request {
    pub(crate) fn from_words(words: &[&str]) -> Result<Self, String> {
        Ok(match *words {
            ["target", seat] => Self::Target(seat.parse()?),
            ["frame", seat] => Self::Frame(seat.parse()?),
            ["back-me"] => Self::BackMe,
            ["claim", id] => Self::Claim(Role::read(id)?),
            ["cut-loose"] => Self::CutLoose,
            _ => return Err("there is no such whisper".to_owned()),
        })
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Target(seat) => write!(f, "target {seat}"),
            Self::Frame(seat) => write!(f, "frame {seat}"),
            Self::BackMe => f.write_str("back-me"),
            Self::Claim(role) => write!(f, "claim {}", role.id()),
            Self::CutLoose => f.write_str("cut-loose"),
        }
    }
}

impl Serialize for Request {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
