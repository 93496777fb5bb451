//! Moves, their text in a saved match, and why one may be refused.

use std::fmt;
use std::str::FromStr;

use game_core::Seat;

use crate::{Statement, Whisper};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// `target 3`: the seat to attack, investigate or protect tonight.
    Target(Seat),
    /// `vote 2`
    Vote(Seat),
    Say(Statement),
    /// `done`: gives up the floor in silence. From the player, it opens the vote.
    Done,
    /// `whisper attack 3`: to the other Mafia, before picking the night's target.
    Whisper(Whisper),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Target(seat) => write!(f, "target {seat}"),
            Self::Vote(seat) => write!(f, "vote {seat}"),
            Self::Say(statement) => statement.fmt(f),
            Self::Done => f.write_str("done"),
            Self::Whisper(whisper) => write!(f, "whisper {whisper}"),
        }
    }
}

impl FromStr for Move {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_ascii_whitespace().collect::<Vec<_>>()[..] {
            ["target", seat] => seat.parse().map(Self::Target),
            ["vote", seat] => seat.parse().map(Self::Vote),
            ["done"] => Ok(Self::Done),
            ["whisper", ref words @ ..] => Whisper::from_words(words).map(Self::Whisper),
            ref words => Statement::from_words(words).map(Self::Say),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the match is over")]
    MatchOver,
    #[error("there is no such seat at this table")]
    NoSuchSeat,
    #[error("an eliminated seat can’t act")]
    Eliminated,
    #[error("that move belongs to another phase")]
    WrongPhase,
    #[error("that seat’s move is not awaited")]
    NotAwaited,
    #[error("the target has been eliminated")]
    TargetEliminated,
    #[error("a seat can’t choose itself for that")]
    TargetIsSelf,
    #[error("Mafia never target Mafia")]
    TargetIsAlly,
    #[error("that seat has no statements left today")]
    NoStatementsLeft,
    #[error("that seat has said so already")]
    AlreadySaid,
    #[error("only a Town role can be claimed")]
    ClaimsMafia,
    #[error("the public record doesn’t bear that out")]
    Unfounded,
    #[error("only the first living Mafia may whisper, and only to a living partner")]
    NobodyListens,
    #[error("only a Mafia can be asked to pose, and only as the Detective or the Doctor")]
    NoSuchPose,
    #[error("there has been enough whispering for one night")]
    NoWhispersLeft,
}
