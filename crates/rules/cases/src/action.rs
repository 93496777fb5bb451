//! What the player can do with a case, and what comes of it.

use std::fmt;
use std::str::FromStr;

use game_core::{Seat, Seats};
use serde::Serialize;

use crate::{Mark, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// `mark 3 town`
    Mark(Seat, Mark),
    /// `undo` takes back the last change to the marks.
    Undo,
    /// `suppose` begins marks that are only tried, until they are kept or dropped.
    Suppose,
    Keep,
    Drop,
    /// `hint` asks for one, or for more of the one that is open.
    Hint,
    /// `recall` opens a hint again that has been paid for.
    Recall,
    /// `name 1 4` answers the case.
    Name(Seats),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("only the player works on a case")]
    NotThePlayer,
    #[error("the case is solved")]
    Solved,
    #[error("the case is lost")]
    Lost,
    #[error("some seats have not been heard")]
    Unheard,
    #[error("a hint would cost the last star, and so the case")]
    LastStar,
    #[error("the case has no seat {0}")]
    NoSuchSeat(Seat),
    #[error("the case has no Godfather")]
    NoGodfather,
    #[error("the seat has that mark already")]
    SameMark,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("a supposition is open")]
    Supposing,
    #[error("no supposition is open")]
    NotSupposing,
    #[error("the hint has been given in full")]
    HintGiven,
    #[error("no earlier hint fits these marks")]
    NothingToRecall,
    #[error("an answer names exactly {0} of the seats")]
    TeamSize(usize),
    #[error("that answer has been tried")]
    AlreadyTried,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event {
    Opened,
    /// The marks changed, or a supposition began or ended.
    Marked,
    Hinted {
        stage: Stage,
    },
    Missed,
    /// A wrong answer took the last star of a strict case.
    Lost,
    Solved {
        stars: u32,
    },
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Mark(seat, mark) => write!(f, "mark {seat} {}", mark.id()),
            Self::Undo => f.write_str("undo"),
            Self::Suppose => f.write_str("suppose"),
            Self::Keep => f.write_str("keep"),
            Self::Drop => f.write_str("drop"),
            Self::Hint => f.write_str("hint"),
            Self::Recall => f.write_str("recall"),
            Self::Name(team) => {
                f.write_str("name")?;
                team.iter().try_for_each(|seat| write!(f, " {seat}"))
            }
        }
    }
}

impl FromStr for Move {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Ok(match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["mark", seat, mark] => {
                let mark = Mark::ALL.into_iter().find(|known| known.id() == mark);
                Self::Mark(seat.parse()?, mark.ok_or("a mark is blank, town, mafia or godfather")?)
            }
            ["undo"] => Self::Undo,
            ["suppose"] => Self::Suppose,
            ["keep"] => Self::Keep,
            ["drop"] => Self::Drop,
            ["hint"] => Self::Hint,
            ["recall"] => Self::Recall,
            ["name", ref team @ ..] => {
                Self::Name(team.iter().map(|seat| seat.parse()).collect::<Result<_, _>>()?)
            }
            _ => {
                return Err(
                    "a move is mark, undo, suppose, keep, drop, hint, recall or name".to_owned()
                );
            }
        })
    }
}
