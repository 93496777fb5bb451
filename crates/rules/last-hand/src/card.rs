//! The seven cards, their numbers, and a hand of them.

use std::ops::{Deref, RangeInclusive};

use serde::Serialize;

pub const HAND_SIZE: usize = 5;

pub(crate) const ATTACK_DAMAGE: u8 = 22;
pub(crate) const DEFENSE_SHIELD: u8 = 20;
pub(crate) const REPAIR_HEALING: u8 = 18;
pub(crate) const REFLECT_BLOCK: u8 = 16;
pub(crate) const TRAP_DAMAGE: u8 = 28;
pub(crate) const STEAL_DRAIN: u8 = 12;
pub(crate) const STEAL_HEALING: u8 = 8;
pub(crate) const CHAOS_DAMAGE: RangeInclusive<u8> = 10..=35;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Card {
    Attack,
    Defense,
    Repair,
    Reflect,
    Trap,
    Steal,
    Chaos,
}

impl Card {
    /// Every card there is. What a seat may draw is a list of its own.
    pub const ALL: [Self; 7] = [
        Self::Attack,
        Self::Defense,
        Self::Repair,
        Self::Reflect,
        Self::Trap,
        Self::Steal,
        Self::Chaos,
    ];

    /// The name in moves, JSON and file names: `attack`.
    pub const fn id(self) -> &'static str {
        ["attack", "defense", "repair", "reflect", "trap", "steal", "chaos"][self as usize]
    }

    /// The name on the card: `ATTACK`.
    pub const fn name(self) -> &'static str {
        ["ATTACK", "DEFENSE", "REPAIR", "REFLECT", "TRAP", "STEAL", "CHAOS"][self as usize]
    }

    /// Whether it is played on a rival. The others act on whoever plays them.
    #[inline]
    pub const fn is_offensive(self) -> bool {
        matches!(self, Self::Attack | Self::Steal | Self::Chaos)
    }

    /// Whether it meets its target's shield and trap.
    #[inline]
    pub const fn is_hit(self) -> bool {
        matches!(self, Self::Attack | Self::Chaos)
    }
}

/// A card as one seat sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Up(Card),
    /// A rival's TRAP or REFLECT under Cutthroat rules.
    Down,
}

impl Face {
    /// None if it is face down.
    pub const fn card(self) -> Option<Card> {
        match self {
            Self::Up(card) => Some(card),
            Self::Down => None,
        }
    }
}

/// Five cards, each of which keeps its slot until it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Hand(pub(crate) [Card; HAND_SIZE]);

impl Deref for Hand {
    type Target = [Card; HAND_SIZE];

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}
