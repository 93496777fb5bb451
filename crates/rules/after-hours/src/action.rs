//! Moves, their text in a saved match, and why one may be refused.

use std::fmt;
use std::str::FromStr;

use game_core::{Seat, Seats};

use crate::report::SeatList;
use crate::{Report, Request, Role, Statement};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// A seat's night: `sleep`, `target 3`, `target 2,5`, `attack 4` or `target 3 attack 4`.
    Night {
        targets: Seats,
        victim: Option<Seat>,
    },
    /// `whisper 3 frame 5`: from a Mafia player to a partner, before their own night.
    Whisper(Seat, Request),
    /// `claim ex-con`
    Claim(Role),
    /// `report checked 3 mafia`
    File(Report),
    /// `trust` or `doubt`: whether the seat will follow the player's call at Last Call.
    Trust(bool),
    Say(Statement),
    /// `later`: gives up the floor until the accusations are over and the player could answer.
    Later,
    /// `done`: gives up the floor. When nobody else awaits it, that opens the vote.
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
            Self::Whisper(partner, request) => write!(f, "whisper {partner} {request}"),
            Self::Claim(role) => write!(f, "claim {}", role.id()),
            Self::File(report) => write!(f, "report {report}"),
            Self::Trust(true) => f.write_str("trust"),
            Self::Trust(false) => f.write_str("doubt"),
            Self::Say(statement) => statement.fmt(f),
            Self::Later => f.write_str("later"),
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
            ["whisper", partner, ref words @ ..] => {
                Ok(Self::Whisper(partner.parse()?, Request::from_words(words)?))
            }
            ["claim", id] => Role::read(id).map(Self::Claim),
            ["report", ref words @ ..] => Report::from_words(words).map(Self::File),
            ["trust"] => Ok(Self::Trust(true)),
            ["doubt"] => Ok(Self::Trust(false)),
            ["later"] => Ok(Self::Later),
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
    #[error("that doesn’t follow from just those facts, or one of them is needless")]
    DoesNotFollow,
    #[error("the other seats argue only before the player has spoken")]
    TooLateToArgue,
    #[error("until the leanings show, the player may only answer the charge")]
    NotAnAnswer,
    #[error("a seat can wait only in the opening round, and not at Last Call")]
    CannotWait,
    #[error(
        "a Mafia player has four whispers a night, each asking something new that a partner could do"
    )]
    BadWhisper,
}
