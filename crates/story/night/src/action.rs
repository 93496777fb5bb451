//! Moves, their text in a saved night, why one may be refused, and what comes of them.

use std::fmt::{self, Display};
use std::str::FromStr;

use game_core::Seat;
use serde::Serialize;

use crate::{Flag, Mode};

/// Deals each table, and makes the rivals' moves at it.
pub const HOUSE: Seat = Seat::new(1);

/// Only `skip` leaves a scene, so lines can be added to the script or cut without breaking a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// `go on` leaves the landing, or a table that is over.
    GoOn,
    /// `next` shows the scene's next line, if it has one before its choice or its end.
    Next,
    /// `skip` reads on to the scene's choice, or else out of the scene.
    Skip,
    /// `choose doctor` reads on to the choice, and makes it.
    Choose(Flag),
    /// `deal 3` names the deal that was rehearsed, or the roll that made a case.
    Deal(u16),
    /// `standard 3 vote 2` is a move at the table, by that table's seat 3.
    Table(Seat, Play),
    /// `note mark 3 town` is a move in the notebook, between tables.
    Note(cases::Move),
}

/// A move of the game at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    Standard(midnight_table::Move),
    AfterHours(after_hours::Move),
    Cards(long_night::Move),
    Case(cases::Move),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the night is over")]
    Over,
    #[error("it is not that seat’s turn")]
    NotYourTurn,
    #[error("the night is waiting for {0}")]
    Awaiting(&'static str),
    #[error("this scene has no such choice")]
    NoSuchChoice,
    #[error("another game is being played at this table")]
    OtherGame,
    #[error("the notebook takes no marks now")]
    NotebookShut,
    #[error("between tables the notebook takes only marks")]
    OnlyMarks,
    /// The table's own reason.
    #[error("{0}")]
    Table(String),
}

/// None holds a secret, or a word of the script. A move at a table has no event of the night's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Event {
    Opened {
        chapter: u8,
    },
    /// The player read on, or left the landing or a table.
    Read,
    Chose {
        flag: &'static str,
    },
    Dealt {
        chapter: u8,
    },
    Finished {
        chapter: u8,
        won: bool,
    },
    /// Somebody's regard moved.
    Remembered {
        who: &'static str,
        cause: &'static str,
        points: i8,
    },
    Testified {
        who: &'static str,
    },
    Confided {
        who: &'static str,
    },
    Noted,
    Ended {
        ending: &'static str,
    },
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::GoOn => f.write_str("go on"),
            Self::Next => f.write_str("next"),
            Self::Skip => f.write_str("skip"),
            Self::Choose(flag) => write!(f, "choose {}", flag.id()),
            Self::Deal(number) => write!(f, "deal {number}"),
            Self::Note(action) => write!(f, "note {action}"),
            Self::Table(seat, play) => {
                let (mode, action): (_, &dyn Display) = match play {
                    Play::Standard(action) => (Mode::Standard, action),
                    Play::AfterHours(action) => (Mode::AfterHours, action),
                    Play::Cards(action) => (Mode::Cards, action),
                    Play::Case(action) => (Mode::Case, action),
                };
                write!(f, "{} {seat} {action}", mode.id())
            }
        }
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(' ').map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

fn read<M: FromStr<Err: Display>>(text: &str) -> Result<M, String> {
    text.parse().map_err(|cause: M::Err| cause.to_string())
}

impl FromStr for Move {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (verb, rest) = first_word(text);
        let (seat, action) = first_word(rest);
        Ok(match (verb, rest) {
            ("go", "on") => Self::GoOn,
            ("next", "") => Self::Next,
            ("skip", "") => Self::Skip,
            ("choose", _) => Self::Choose(Flag::named(rest).ok_or("there is no such choice")?),
            ("deal", _) => {
                Self::Deal(rest.parse().map_err(|_| "a deal is a whole number from 0 to 65535")?)
            }
            ("note", _) => Self::Note(read(rest)?),
            ("standard", _) => Self::Table(seat.parse()?, Play::Standard(read(action)?)),
            ("after-hours", _) => Self::Table(seat.parse()?, Play::AfterHours(read(action)?)),
            ("cards", _) => Self::Table(seat.parse()?, Play::Cards(read(action)?)),
            ("case", _) => Self::Table(seat.parse()?, Play::Case(read(action)?)),
            _ => {
                let verbs = "go on, next, skip, choose, deal, note, standard, after-hours, cards";
                return Err(format!("a move begins with {verbs} or case"));
            }
        })
    }
}
