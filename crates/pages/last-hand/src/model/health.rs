//! HP, as bars and plates show it.

use std::fmt;

use last_hand::{HpRange, SeatView};

use super::palette::{CRITICAL, HEALTHY, WOUNDED};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Health {
    pub hp: u16,
    pub max: u16,
}

/// The HP that a move may leave, both ends included. Its text is `78` or `65–90`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub least: u16,
    pub most: u16,
}

impl Health {
    pub fn percent(self) -> u32 {
        (u32::from(self.hp) * 100).div_ceil(u32::from(self.max.max(1))).min(100)
    }

    pub fn colour(self) -> &'static str {
        match self.percent() {
            61.. => HEALTHY,
            31.. => WOUNDED,
            _ => CRITICAL,
        }
    }

    /// The custom properties that a bar, and whatever else shows health, reads.
    pub fn style(self) -> String {
        format!("--health:{};--life:{}%", self.colour(), self.percent())
    }

    /// Where on a bar the HP lies that could be lost or gained.
    pub fn change_style(self, after: Span) -> String {
        let [from, to] = [after.least.min(self.hp), after.most.max(self.hp)]
            .map(|hp| Self { hp, ..self }.percent());
        let tone = if after.least < self.hp { CRITICAL } else { HEALTHY };
        format!("left:{from}%;width:{}%;--tone:{tone}", to - from)
    }
}

impl From<SeatView> for Health {
    fn from(seat: SeatView) -> Self {
        Self { hp: seat.hp.into(), max: seat.max_hp.into() }
    }
}

impl From<HpRange> for Span {
    fn from(range: HpRange) -> Self {
        Self { least: range.least.into(), most: range.most.into() }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self { least, most } if least == most => write!(f, "{least}"),
            Self { least, most } => write!(f, "{least}–{most}"),
        }
    }
}
