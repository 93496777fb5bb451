//! Moves, their text in a saved match, and why one may be refused.

use std::fmt;
use std::str::FromStr;

use game_core::{Seat, Seats};

use crate::report::SeatList;
use crate::{Report, Role, Statement};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// A seat's night: `sleep`, `target 3`, `target 2,5`, `attack 4` or `target 3 attack 4`.
    Night {
        targets: Seats,
        victim: Option<Seat>,
    },
    /// `claim ex-con`
    Claim(Role),
    /// `report checked 3 mafia`
    File(Report),
    /// `trust` or `doubt`: whether the seat will follow the player's call at Last Call.
    Trust(bool),
    Say(Statement),
    /// `done`: gives up the floor. From the player, it opens the vote.
    Done,
    /// `vote 2`
    Vote(Seat),
}

impl Move {
    pub const SLEEP: Self = Self::Night { targets: Seats::NONE, victim: None };
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Night { targets, victim } => match (targets.is_empty(), victim) {
                (true, None) => f.write_str("sleep"),
                (true, Some(victim)) => write!(f, "attack {victim}"),
                (false, None) => write!(f, "target {}", SeatList(targets)),
                (false, Some(victim)) => write!(f, "target {} attack {victim}", SeatList(targets)),
            },
            Self::Claim(role) => write!(f, "claim {}", role.id()),
            Self::File(report) => write!(f, "report {report}"),
            Self::Trust(true) => f.write_str("trust"),
            Self::Trust(false) => f.write_str("doubt"),
            Self::Say(statement) => statement.fmt(f),
            Self::Done => f.write_str("done"),
            Self::Vote(seat) => write!(f, "vote {seat}"),
        }
    }
}

impl FromStr for Move {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let night = |targets, victim| Ok(Self::Night { targets, victim });
        match text.split_ascii_whitespace().collect::<Vec<_>>()[..] {
            ["sleep"] => Ok(Self::SLEEP),
            ["attack", victim] => night(Seats::NONE, Some(victim.parse()?)),
            ["target", seats] => night(SeatList::read(seats)?, None),
            ["target", seats, "attack", victim] => {
                night(SeatList::read(seats)?, Some(victim.parse()?))
            }
            ["claim", id] => {
                let role = Role::ALL.into_iter().find(|role| role.id() == id);
                role.map(Self::Claim).ok_or_else(|| "there is no such role".to_owned())
            }
            ["report", ref words @ ..] => Report::from_words(words).map(Self::File),
            ["trust"] => Ok(Self::Trust(true)),
            ["doubt"] => Ok(Self::Trust(false)),
            ["done"] => Ok(Self::Done),
            ["vote", seat] => seat.parse().map(Self::Vote),
            ref words => Statement::from_words(words).map(Self::Say),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the match is over")]
    MatchOver,
    #[error("that seat’s move is not awaited")]
    NotAwaited,
    #[error("that move belongs to another phase")]
    WrongPhase,
    #[error("that seat’s power can’t be used so tonight")]
    BadTargets,
    #[error("the first Mafia seat still in names a Town victim, and only when there is an attack")]
    BadVictim,
    #[error("only a Town role of this deck can be claimed")]
    NotInDeck,
    #[error("Town claim and report truthfully")]
    Untrue,
    #[error("that is not a report that the claimed role could file today")]
    IllFormed,
    #[error("it must name another seat that is in")]
    BadSeat,
    #[error("a runoff is between two other seats")]
    NotInRunoff,
    #[error("that seat has no statements left")]
    NoStatementsLeft,
    #[error("that seat has said so already")]
    AlreadySaid,
    #[error("the public record doesn’t bear that out")]
    Unfounded,
    #[error("the table is waiting for that seat to accuse somebody")]
    CallAwaited,
}
