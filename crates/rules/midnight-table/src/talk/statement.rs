//! The things that a seat can say, and their text in a saved match.

use std::fmt;

use game_core::{BadOption, Seat};
use serde::{Serialize, Serializer};

use crate::{Reason, Role, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statement {
    /// `accuse 4`, or with a reason `accuse 4 spared 2`.
    Accuse(Seat, Option<Reason>),
    /// `defend 4`, or `defend 4 cleared-by 1`. A seat may defend itself.
    Defend(Seat, Option<Reason>),
    /// `ask 4`: whom do you suspect?
    Ask(Seat),
    /// `claim doctor`
    Claim(Role),
    /// `report 3 mafia`: an investigation's result, which also claims the Detective's role.
    Report(Seat, Side),
    /// `doubt 4`: that seat's claim is only a claim.
    Doubt(Seat),
    /// `remark caution`
    Remark(Remark),
    /// `why 4`: why do you suspect whom you do?
    Why(Seat),
    /// `ask-role 4`: claim your role.
    AskRole(Seat),
    /// `so-did-you 4 voted-for-town 2`: that seat has done the kind of thing that it blames another for.
    SoDidYou(Seat, Reason),
    /// `rally 4`: vote with me on that seat.
    Rally(Seat),
    /// `guard 4`: Doctor, protect that seat tonight.
    Guard(Seat),
    /// `saved 4`: the account of a save, which also claims the Doctor's role.
    Saved(Seat),
}

/// A statement, with who made it and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speech {
    pub day: u32,
    pub speaker: Seat,
    pub statement: Statement,
}

/// A comment that points at no living seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// On last night's victim.
    Death,
    /// On last night's save.
    Save,
    /// On yesterday's tied vote.
    Tie,
    /// Rushing helps the Mafia.
    Caution,
    /// The speaker suspects nobody in particular.
    Unsure,
    /// The speaker was asked to claim a role, and won't.
    Refusal,
    /// The Doctor was asked to guard a seat, and had better not answer.
    Discretion,
}

impl Remark {
    pub(super) const ALL: [Self; 7] = [
        Self::Death,
        Self::Save,
        Self::Tie,
        Self::Caution,
        Self::Unsure,
        Self::Refusal,
        Self::Discretion,
    ];

    pub(crate) const fn id(self) -> &'static str {
        match self {
            Self::Death => "death",
            Self::Save => "save",
            Self::Tie => "tie",
            Self::Caution => "caution",
            Self::Unsure => "unsure",
            Self::Refusal => "refusal",
            Self::Discretion => "discretion",
        }
    }
}

/// What a statement does to the seat that it is about.
#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Accuses,
    Defends,
    Asks,
    Doubts,
    TurnsOn,
    Mentions,
}

impl Statement {
    /// Whom it aims at and how, the fact that it cites, and the role that it claims.
    #[inline]
    const fn row(self) -> (Option<(Seat, Aim)>, Option<Reason>, Option<Role>) {
        let (seat, aim, reason, claim) = match self {
            Self::Claim(role) => return (None, None, Some(role)),
            Self::Remark(_) => return (None, None, None),
            Self::Accuse(seat, reason) => (seat, Aim::Accuses, reason, None),
            Self::Defend(seat, reason) => (seat, Aim::Defends, reason, None),
            Self::Report(seat, Side::Mafia) => (seat, Aim::Accuses, None, Some(Role::Detective)),
            Self::Report(seat, Side::Town) => (seat, Aim::Defends, None, Some(Role::Detective)),
            Self::Saved(seat) => (seat, Aim::Defends, None, Some(Role::Doctor)),
            Self::Ask(seat) | Self::Why(seat) | Self::AskRole(seat) => {
                (seat, Aim::Asks, None, None)
            }
            Self::Doubt(seat) => (seat, Aim::Doubts, None, None),
            Self::SoDidYou(seat, reason) => (seat, Aim::TurnsOn, Some(reason), None),
            Self::Rally(seat) => (seat, Aim::Accuses, None, None),
            Self::Guard(seat) => (seat, Aim::Mentions, None, None),
        };
        (Some((seat, aim)), reason, claim)
    }

    #[inline]
    fn aimed(self, aims: &[Aim]) -> Option<Seat> {
        self.row().0.filter(|(_, aim)| aims.contains(aim)).map(|(seat, _)| seat)
    }

    /// The living seat that it is about.
    pub fn subject(self) -> Option<Seat> {
        self.row().0.map(|(seat, _)| seat)
    }

    /// The fact that it cites about its subject.
    pub const fn reason(self) -> Option<Reason> {
        self.row().1
    }

    /// The role that it claims for its speaker.
    pub const fn claimed(self) -> Option<Role> {
        self.row().2
    }

    /// The seat that it calls Mafia.
    pub fn accused(self) -> Option<Seat> {
        self.aimed(&[Aim::Accuses])
    }

    /// The seat that it calls Town.
    pub fn defended(self) -> Option<Seat> {
        self.aimed(&[Aim::Defends])
    }

    /// The seat that it speaks against, whether or not it calls that seat Mafia.
    pub fn attacked(self) -> Option<Seat> {
        self.aimed(&[Aim::Accuses, Aim::Doubts, Aim::TurnsOn])
    }

    /// The seat that it puts a question to.
    pub fn asked(self) -> Option<Seat> {
        self.aimed(&[Aim::Asks])
    }

    /// The seat that has the first right of reply.
    pub(crate) fn challenged(self) -> Option<Seat> {
        self.aimed(&[Aim::Accuses, Aim::Asks, Aim::TurnsOn])
    }

    /// Whether it speaks for `seat` or against, if it does either.
    pub(crate) fn favours(self, seat: Seat) -> Option<bool> {
        let is_for = self.defended() == Some(seat);
        (is_for || self.attacked() == Some(seat)).then_some(is_for)
    }

    pub(crate) fn from_words(words: &[&str]) -> Result<Self, String> {
        let explain = |bad: BadOption| bad.to_string();
        Ok(match *words {
            ["accuse", seat, ref why @ ..] => Self::Accuse(seat.parse()?, Reason::from_words(why)?),
            ["defend", seat, ref why @ ..] => Self::Defend(seat.parse()?, Reason::from_words(why)?),
            ["so-did-you", seat, ref why @ ..] => {
                let reason = Reason::from_words(why)?.ok_or("“so-did-you” needs a reason")?;
                Self::SoDidYou(seat.parse()?, reason)
            }
            ["ask", seat] => Self::Ask(seat.parse()?),
            ["doubt", seat] => Self::Doubt(seat.parse()?),
            ["why", seat] => Self::Why(seat.parse()?),
            ["ask-role", seat] => Self::AskRole(seat.parse()?),
            ["rally", seat] => Self::Rally(seat.parse()?),
            ["guard", seat] => Self::Guard(seat.parse()?),
            ["saved", seat] => Self::Saved(seat.parse()?),
            ["claim", role] => {
                Self::Claim(BadOption::choose("role", role, &Role::ALL, Role::id).map_err(explain)?)
            }
            ["report", seat, side] => {
                let side = BadOption::choose("side", side, &Side::ALL, Side::id);
                Self::Report(seat.parse()?, side.map_err(explain)?)
            }
            ["remark", remark] => {
                let remark = BadOption::choose("remark", remark, &Remark::ALL, Remark::id);
                Self::Remark(remark.map_err(explain)?)
            }
            _ => return Err("moves read like “target 3”, “accuse 4”, “done” or “vote 2”".into()),
        })
    }
}

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Accuse(seat, None) => write!(f, "accuse {seat}"),
            Self::Accuse(seat, Some(reason)) => write!(f, "accuse {seat} {reason}"),
            Self::Defend(seat, None) => write!(f, "defend {seat}"),
            Self::Defend(seat, Some(reason)) => write!(f, "defend {seat} {reason}"),
            Self::Ask(seat) => write!(f, "ask {seat}"),
            Self::Claim(role) => write!(f, "claim {}", role.id()),
            Self::Report(seat, side) => write!(f, "report {seat} {}", side.id()),
            Self::Doubt(seat) => write!(f, "doubt {seat}"),
            Self::Remark(remark) => write!(f, "remark {}", remark.id()),
            Self::Why(seat) => write!(f, "why {seat}"),
            Self::AskRole(seat) => write!(f, "ask-role {seat}"),
            Self::SoDidYou(seat, reason) => write!(f, "so-did-you {seat} {reason}"),
            Self::Rally(seat) => write!(f, "rally {seat}"),
            Self::Guard(seat) => write!(f, "guard {seat}"),
            Self::Saved(seat) => write!(f, "saved {seat}"),
        }
    }
}

impl Serialize for Statement {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
