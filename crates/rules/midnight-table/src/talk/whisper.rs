//! What the Mafia may say to each other at night. The first of them in seat order leads.

use std::fmt;

use game_core::{BadOption, Seat};
use serde::{Serialize, Serializer};

use crate::Role;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whisper {
    /// `whisper attack 3`
    Attack(Seat),
    /// `whisper pose 2 detective`: that Mafia is to fake that claim, and nobody else any.
    Pose(Seat, Role),
    /// `whisper lie-low`: nobody is to fake a claim.
    LieLow,
    /// `whisper stand-together`
    StandTogether,
    /// `whisper cut-loose`
    CutLoose,
}

/// The latest whisper on each matter. The target lasts a night, and the rest until they are changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub target: Option<Whisper>,
    pub story: Option<Whisper>,
    pub loyalty: Option<Whisper>,
    pub(crate) whispers_tonight: u8,
}

impl Plan {
    pub(crate) fn record(&mut self, whisper: Whisper) {
        self.whispers_tonight += 1;
        *match whisper {
            Whisper::Attack(_) => &mut self.target,
            Whisper::Pose(..) | Whisper::LieLow => &mut self.story,
            Whisper::StandTogether | Whisper::CutLoose => &mut self.loyalty,
        } = Some(whisper);
    }

    #[inline]
    pub(crate) fn end_night(&mut self) {
        (self.target, self.whispers_tonight) = (None, 0);
    }
}

impl Whisper {
    /// The seat that it names.
    pub const fn subject(self) -> Option<Seat> {
        match self {
            Self::Attack(seat) | Self::Pose(seat, _) => Some(seat),
            Self::LieLow | Self::StandTogether | Self::CutLoose => None,
        }
    }

    pub(crate) fn from_words(words: &[&str]) -> Result<Self, String> {
        Ok(match *words {
            ["attack", seat] => Self::Attack(seat.parse()?),
            ["pose", seat, role] => {
                let role = BadOption::choose("role", role, &Role::ALL, Role::id);
                Self::Pose(seat.parse()?, role.map_err(|bad| bad.to_string())?)
            }
            ["lie-low"] => Self::LieLow,
            ["stand-together"] => Self::StandTogether,
            ["cut-loose"] => Self::CutLoose,
            _ => return Err("whispers read like “whisper attack 3” or “whisper lie-low”".into()),
        })
    }
}

impl fmt::Display for Whisper {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Attack(seat) => write!(f, "attack {seat}"),
            Self::Pose(seat, role) => write!(f, "pose {seat} {}", role.id()),
            Self::LieLow => f.write_str("lie-low"),
            Self::StandTogether => f.write_str("stand-together"),
            Self::CutLoose => f.write_str("cut-loose"),
        }
    }
}

impl Serialize for Whisper {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
