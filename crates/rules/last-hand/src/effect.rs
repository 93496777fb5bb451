//! What a card did, as the whole table sees it.

use game_core::Seat;
use serde::Serialize;

use crate::Card;

/// What a card did. Every seat may know all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Hit(Hit),
    Drain {
        target: Seat,
        taken: u8,
        healed: u8,
    },
    /// `shield` is what the seat has now, which may be an older and larger one.
    Shield {
        shield: u8,
    },
    Repair {
        healed: u8,
    },
    /// A Classic TRAP.
    Primed,
    /// A Cutthroat TRAP or REFLECT.
    SetFaceDown,
}

impl Effect {
    #[inline]
    pub const fn changes_hp(self) -> bool {
        match self {
            Self::Hit(hit) => hit.lost > 0 || hit.sprung.is_some(),
            Self::Drain { .. } => true,
            Self::Repair { healed } => healed > 0,
            Self::Shield { .. } | Self::Primed | Self::SetFaceDown => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Hit {
    pub target: Seat,
    /// The card's own damage: ATTACK's number, or CHAOS's roll.
    pub base: u8,
    /// What the target's own Classic TRAP added.
    pub added: u8,
    /// What the target's shield stopped.
    pub blocked: u8,
    /// What got through, which may be more than the target had left.
    pub damage: u8,
    /// The HP that the target really lost.
    #[serde(skip)]
    pub lost: u8,
    pub shield_broken: bool,
    pub sprung: Option<Sprung>,
}

/// A face-down card, turned up by a hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Sprung {
    pub card: Card,
    /// What it dealt to the attacker. A REFLECT also took this much off the hit.
    pub damage: u8,
    /// The HP that the attacker really lost.
    #[serde(skip)]
    pub lost: u8,
    /// It eliminated the attacker, so the hit never landed.
    pub fatal: bool,
}
