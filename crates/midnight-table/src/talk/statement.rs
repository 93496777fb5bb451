//! The things that a seat can say, and their text in a saved match.

use std::fmt;

use serde::{Serialize, Serializer};
use table::{BadOption, Seat};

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
}

impl Remark {
    const ALL: [Self; 5] = [Self::Death, Self::Save, Self::Tie, Self::Caution, Self::Unsure];

    pub(crate) const fn id(self) -> &'static str {
        match self {
            Self::Death => "death",
            Self::Save => "save",
            Self::Tie => "tie",
            Self::Caution => "caution",
            Self::Unsure => "unsure",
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
            | Self::Doubt(seat) => Some(seat),
            Self::Claim(_) | Self::Remark(_) => None,
        }
    }

    /// The seat that it calls Mafia.
    pub const fn accused(self) -> Option<Seat> {
        match self {
            Self::Accuse(seat, _) | Self::Report(seat, Side::Mafia) => Some(seat),
            _ => None,
        }
    }

    /// The seat that it calls Town.
    pub const fn defended(self) -> Option<Seat> {
        match self {
            Self::Defend(seat, _) | Self::Report(seat, Side::Town) => Some(seat),
            _ => None,
        }
    }

    /// The seat that it speaks against, whether or not it calls that seat Mafia.
    pub const fn attacked(self) -> Option<Seat> {
        match self {
            Self::Doubt(seat) => Some(seat),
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
            _ => None,
        }
    }

    /// The seat that has the first right of reply.
    pub(crate) const fn challenged(self) -> Option<Seat> {
        match self {
            Self::Ask(seat) => Some(seat),
            _ => self.accused(),
        }
    }

    /// Every statement about the living that cites no false reason. The rules may still refuse some.
    pub(crate) fn candidates(history: &History) -> Vec<Self> {
        let mut all = Vec::new();
        for seat in history.alive() {
            all.extend([Self::Accuse(seat, None), Self::Defend(seat, None), Self::Ask(seat)]);
            all.extend([Self::Report(seat, Side::Mafia), Self::Report(seat, Side::Town)]);
            all.push(Self::Doubt(seat));
            for reason in Reason::all_about(seat, history) {
                let stance = if reason.accuses() { Self::Accuse } else { Self::Defend };
                all.push(stance(seat, Some(reason)));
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
            ["ask", seat] => Self::Ask(seat.parse()?),
            ["doubt", seat] => Self::Doubt(seat.parse()?),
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
        }
    }
}

impl Serialize for Statement {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
