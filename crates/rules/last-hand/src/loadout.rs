//! What each seat brings to the table: its HP limit, its draw pile and its modifiers.

use std::array;

use game_core::Chance;

use crate::{Card, Hand};

/// What a seat starts with, and can't be healed beyond, under Classic and Cutthroat rules.
pub const MAX_HP: u8 = 100;

/// What Classic and Cutthroat seats draw from. Saved matches replay their draws by index into this
/// list, so it never changes, whatever [`Card`] gains.
const CLASSIC_PILE: [Card; 7] = [
    Card::Attack,
    Card::Defense,
    Card::Repair,
    Card::Reflect,
    Card::Trap,
    Card::Steal,
    Card::Chaos,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Loadout {
    pub max_hp: u8,
    pub opening_shield: u8,
    pub pile: &'static [Card],
    pub modifiers: Modifiers,
}

impl Loadout {
    pub(crate) const CLASSIC: Self =
        Self { max_hp: MAX_HP, opening_shield: 0, pile: &CLASSIC_PILE, modifiers: Modifiers::NONE };
}

/// What a seat adds to the numbers on its own cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Modifiers {
    /// Added to each ATTACK and CHAOS.
    pub hit: u8,
    /// Added to each REPAIR.
    pub repair: u8,
}

impl Modifiers {
    pub(crate) const NONE: Self = Self { hit: 0, repair: 0 };
}

/// A seat's endless draw pile. It has a generator of its own, so a seed gives the seat the same
/// cards however the others play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pile {
    pub cards: &'static [Card],
    pub chance: Chance,
}

impl Pile {
    #[inline]
    pub(crate) fn draw(&mut self) -> Card {
        self.cards[self.chance.below(self.cards.len() as u32) as usize]
    }

    pub(crate) fn deal(&mut self) -> Hand {
        Hand(array::from_fn(|_| self.draw()))
    }
}
