//! Statements and their reasons, with their text in a saved match.

use std::fmt;

use game_core::Seat;
use serde::{Serialize, Serializer};

use crate::{Argument, Conclusion, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Speech {
    #[serde(rename = "seat")]
    pub speaker: Seat,
    pub statement: Statement,
    /// What follows, if the statement is an argument.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub follows: Option<Conclusion>,
}

impl Speech {
    pub fn new(speaker: Seat, statement: Statement) -> Self {
        Self { speaker, statement, follows: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statement {
    /// `accuse 3`, or with a reason `accuse 3 clash 5 1`.
    Accuse(Seat, Option<Reason>),
    /// `defend 3`, likewise.
    Defend(Seat, Option<Reason>),
    /// `accuse 5 from 3:2,0:2` or `defend 4 from 1:1,word`.
    Argue(Argument),
    /// `challenge 3`: doubts that link of the latest argument.
    Challenge(Seat),
    /// `agree 3`: says that it will vote for that seat.
    Agree(Seat),
    /// `lean 3`: shows the same without a word.
    Lean(Seat),
    /// `lean 4,5`: shows two suspects, and counts for neither.
    Torn(Seat, Seat),
    /// `ask 3`: whom does that seat suspect, and why?
    Ask(Seat),
    /// `deny`: answers the latest accusation of the speaker.
    Deny,
}

/// A public fact about the seat that is accused or defended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// `report 5 2`: what another seat reported of it on that day.
    Report { teller: Seat, day: u32 },
    /// `clash 5 2`: its story and another's can't both be true.
    Clash { other: Seat, day: u32 },
    /// `slip 2`: its report of that day can't be true.
    Slip { day: u32 },
    /// `misled 2`: its report of that day pointed at a seat that proved to be Town.
    Misled { day: u32 },
    /// `silenced 2`: that night's victim had accused it the day before.
    Silenced { day: u32 },
    /// `backed 5 2`: another seat saw it go where it says that it went.
    Backed { other: Seat, day: u32 },
    /// `teams`: most of the few teams that fit every report include it, or none does.
    Teams,
}

impl Statement {
    /// The seat that the speaker thereby means to vote for.
    pub fn suspect(self) -> Option<Seat> {
        match self {
            Self::Agree(seat) | Self::Lean(seat) => Some(seat),
            _ => self.accused(),
        }
    }

    pub fn accused(self) -> Option<Seat> {
        self.named_as(Side::Mafia)
    }

    pub fn defended(self) -> Option<Seat> {
        self.named_as(Side::Town)
    }

    fn named_as(self, side: Side) -> Option<Seat> {
        self.grounds().filter(|grounds| grounds.1 == side).map(|(seat, ..)| seat)
    }

    /// For an accusation or a defence: the seat, the side that it is said to be on, and the single
    /// reason, which an argument doesn't have.
    pub fn grounds(self) -> Option<(Seat, Side, Option<Reason>)> {
        match self {
            Self::Accuse(seat, reason) => Some((seat, Side::Mafia, reason)),
            Self::Defend(seat, reason) => Some((seat, Side::Town, reason)),
            Self::Argue(Argument { seat, side, .. }) => Some((seat, side, None)),
            Self::Agree(_) | Self::Lean(_) | Self::Torn(..) => None,
            Self::Challenge(_) | Self::Ask(_) | Self::Deny => None,
        }
    }

    /// Whether it is shown without a word.
    pub fn is_silent(self) -> bool {
        matches!(self, Self::Lean(_) | Self::Torn(..))
    }

    /// Whether `speaker` could answer a charge with it.
    pub fn is_answer(self, speaker: Seat) -> bool {
        matches!(self, Self::Deny | Self::Challenge(_)) || self.defended() == Some(speaker)
    }

    pub(crate) fn from_words(words: &[&str]) -> Result<Self, String> {
        let argue = |seat: &str, side, facts: &str| {
            Ok(Self::Argue(Argument { seat: seat.parse()?, side, facts: facts.parse()? }))
        };
        Ok(match *words {
            ["accuse", seat, "from", facts] => return argue(seat, Side::Mafia, facts),
            ["defend", seat, "from", facts] => return argue(seat, Side::Town, facts),
            ["challenge", seat] => Self::Challenge(seat.parse()?),
            ["accuse", seat, ref why @ ..] => Self::Accuse(seat.parse()?, Reason::from_words(why)?),
            ["defend", seat, ref why @ ..] => Self::Defend(seat.parse()?, Reason::from_words(why)?),
            ["agree", seat] => Self::Agree(seat.parse()?),
            ["lean", seats] => match seats.split_once(',') {
                Some((first, second)) => Self::Torn(first.parse()?, second.parse()?),
                None => Self::Lean(seats.parse()?),
            },
            ["ask", seat] => Self::Ask(seat.parse()?),
            ["deny"] => Self::Deny,
            _ => return Err("there is no such move".to_owned()),
        })
    }
}

impl Reason {
    /// The other seat whose word it rests on.
    pub fn source(self) -> Option<Seat> {
        match self {
            Self::Report { teller: seat, .. }
            | Self::Clash { other: seat, .. }
            | Self::Backed { other: seat, .. } => Some(seat),
            Self::Slip { .. } | Self::Misled { .. } | Self::Silenced { .. } | Self::Teams => None,
        }
    }

    pub fn day(self) -> Option<u32> {
        match self {
            Self::Report { day, .. } | Self::Clash { day, .. } | Self::Backed { day, .. } => {
                Some(day)
            }
            Self::Slip { day } | Self::Misled { day } | Self::Silenced { day } => Some(day),
            Self::Teams => None,
        }
    }

    fn from_words(words: &[&str]) -> Result<Option<Self>, String> {
        let number = |day: &str| day.parse().map_err(|_| "there is no such day".to_owned());
        Ok(Some(match *words {
            [] => return Ok(None),
            ["report", teller, day] => Self::Report { teller: teller.parse()?, day: number(day)? },
            ["clash", other, day] => Self::Clash { other: other.parse()?, day: number(day)? },
            ["slip", day] => Self::Slip { day: number(day)? },
            ["misled", day] => Self::Misled { day: number(day)? },
            ["silenced", day] => Self::Silenced { day: number(day)? },
            ["backed", other, day] => Self::Backed { other: other.parse()?, day: number(day)? },
            ["teams"] => Self::Teams,
            _ => return Err("there is no such reason".to_owned()),
        }))
    }
}

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Accuse(seat, None) => write!(f, "accuse {seat}"),
            Self::Accuse(seat, Some(reason)) => write!(f, "accuse {seat} {reason}"),
            Self::Defend(seat, None) => write!(f, "defend {seat}"),
            Self::Defend(seat, Some(reason)) => write!(f, "defend {seat} {reason}"),
            Self::Argue(argument) => argument.fmt(f),
            Self::Challenge(seat) => write!(f, "challenge {seat}"),
            Self::Agree(seat) => write!(f, "agree {seat}"),
            Self::Lean(seat) => write!(f, "lean {seat}"),
            Self::Torn(first, second) => write!(f, "lean {first},{second}"),
            Self::Ask(seat) => write!(f, "ask {seat}"),
            Self::Deny => f.write_str("deny"),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Report { teller, day } => write!(f, "report {teller} {day}"),
            Self::Clash { other, day } => write!(f, "clash {other} {day}"),
            Self::Slip { day } => write!(f, "slip {day}"),
            Self::Misled { day } => write!(f, "misled {day}"),
            Self::Silenced { day } => write!(f, "silenced {day}"),
            Self::Backed { other, day } => write!(f, "backed {other} {day}"),
            Self::Teams => f.write_str("teams"),
        }
    }
}

impl Serialize for Statement {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
