//! HP, as bars and plates show it.

use last_hand::{Amount, SeatView};

use super::palette::{CRITICAL, HEALTHY, WOUNDED};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Health {
    pub hp: u32,
    pub max: u32,
}

impl Health {
    pub fn percent(self) -> u32 {
        (self.hp * 100).div_ceil(self.max.max(1)).min(100)
    }

    pub fn is_critical(self) -> bool {
        self.percent() <= 30
    }

    pub fn colour(self) -> &'static str {
        match self.percent() {
            _ if self.is_critical() => CRITICAL,
            61.. => HEALTHY,
            _ => WOUNDED,
        }
    }

    /// The custom properties that a bar, and whatever else shows health, reads.
    pub fn style(self) -> String {
        format!("--health:{};--life:{}%", self.colour(), self.percent())
    }

    /// Where on a bar the HP lies that could be lost or gained.
    pub fn change_style(self, after: Amount) -> String {
        let [from, to] = [after.low.min(self.hp), after.high.max(self.hp)]
            .map(|hp| Self { hp, ..self }.percent());
        let tone = if after.low < self.hp { CRITICAL } else { HEALTHY };
        format!("left:{from}%;width:{}%;--tone:{tone}", to - from)
    }
}

impl From<SeatView> for Health {
    fn from(seat: SeatView) -> Self {
        Self { hp: seat.hp.into(), max: seat.max_hp.into() }
    }
}
