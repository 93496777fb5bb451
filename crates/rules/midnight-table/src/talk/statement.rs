//! The things that a seat can say, and their text in a saved match.

use std::fmt;

use game_core::{BadOption, Seat};
use serde::{Serialize, Serializer};

use crate::{History, Reason, Role, Side};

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
    const ALL: [Self; 7] = [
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

impl Statement {
    /// The living seat that it is about.
    pub const fn subject(self) -> Option<Seat> {
        match self {
            Self::Accuse(seat, _)
            | Self::Defend(seat, _)
            | Self::Ask(seat)
            | Self::Report(seat, _)
            | Self::Doubt(seat)
            | Self::Why(seat)
            | Self::AskRole(seat)
            | Self::SoDidYou(seat, _)
            | Self::Rally(seat)
            | Self::Guard(seat)
            | Self::Saved(seat) => Some(seat),
            Self::Claim(_) | Self::Remark(_) => None,
        }
    }

    /// The fact that it cites about its subject.
    pub const fn reason(self) -> Option<Reason> {
        match self {
            Self::Accuse(_, reason) | Self::Defend(_, reason) => reason,
            Self::SoDidYou(_, reason) => Some(reason),
            _ => None,
        }
    }

    /// The seat that it calls Mafia.
    pub const fn accused(self) -> Option<Seat> {
        match self {
            Self::Accuse(seat, _) | Self::Report(seat, Side::Mafia) | Self::Rally(seat) => {
                Some(seat)
            }
            _ => None,
        }
    }

    /// The seat that it calls Town.
    pub const fn defended(self) -> Option<Seat> {
        match self {
            Self::Defend(seat, _) | Self::Report(seat, Side::Town) | Self::Saved(seat) => {
                Some(seat)
            }
            _ => None,
        }
    }

    /// The seat that it speaks against, whether or not it calls that seat Mafia.
    pub const fn attacked(self) -> Option<Seat> {
        match self {
            Self::Doubt(seat) | Self::SoDidYou(seat, _) => Some(seat),
            _ => self.accused(),
        }
    }

    /// Whether it speaks for `seat` or against, if it does either.
    pub(crate) fn favours(self, seat: Seat) -> Option<bool> {
        let is_for = self.defended() == Some(seat);
        (is_for || self.attacked() == Some(seat)).then_some(is_for)
    }

    /// The role that it claims for its speaker.
    pub const fn claimed(self) -> Option<Role> {
        match self {
            Self::Claim(role) => Some(role),
            Self::Report(..) => Some(Role::Detective),
            Self::Saved(_) => Some(Role::Doctor),
            _ => None,
        }
    }

    /// The seat that it puts a question to.
    pub const fn asked(self) -> Option<Seat> {
        match self {
            Self::Ask(seat) | Self::Why(seat) | Self::AskRole(seat) => Some(seat),
            _ => None,
        }
    }

    /// The seat that has the first right of reply.
    pub(crate) fn challenged(self) -> Option<Seat> {
        match self {
            Self::SoDidYou(seat, _) => Some(seat),
            _ => self.asked().or(self.accused()),
        }
    }

    /// The oldest version of the saved format that has it.
    pub(crate) const fn version(self) -> u64 {
        match self {
            Self::Accuse(_, Some(Reason::BrokeWord(_) | Reason::SavedBy(_)))
            | Self::Defend(_, Some(Reason::BrokeWord(_) | Reason::SavedBy(_)))
            | Self::Remark(Remark::Refusal | Remark::Discretion)
            | Self::Why(_)
            | Self::AskRole(_)
            | Self::SoDidYou(..)
            | Self::Rally(_)
            | Self::Guard(_)
            | Self::Saved(_) => 2,
            Self::Accuse(..)
            | Self::Defend(..)
            | Self::Ask(_)
            | Self::Claim(_)
            | Self::Report(..)
            | Self::Doubt(_)
            | Self::Remark(_) => 1,
        }
    }

    /// Every statement about the living that cites no false reason. The rules may still refuse some.
    pub(crate) fn candidates(history: &History) -> Vec<Self> {
        let mut all = Vec::new();
        for seat in history.alive() {
            all.extend([Self::Accuse(seat, None), Self::Defend(seat, None)]);
            all.extend([Self::Report(seat, Side::Mafia), Self::Report(seat, Side::Town)]);
            let plain = [
                Self::Ask,
                Self::Doubt,
                Self::Why,
                Self::AskRole,
                Self::Rally,
                Self::Guard,
                Self::Saved,
            ];
            all.extend(plain.map(|statement| statement(seat)));
            for reason in Reason::all_about(seat, history) {
                all.push(reason.cited_about(seat));
                all.extend(reason.deed().map(|_| Self::SoDidYou(seat, reason)));
            }
        }
        all.extend(Role::TOWN.map(Self::Claim));
        all.extend(Remark::ALL.map(Self::Remark));
        all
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
