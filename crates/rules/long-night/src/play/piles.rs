//! Where each of the player's cards is.

use arrayvec::ArrayVec;
use game_core::Chance;

use crate::numbers::MAX_DECK;
use crate::{HAND_SIZE, NightCard};

/// The piles have a bit for each place in the deck, and the hand holds places.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Piles {
    pub(crate) deck: ArrayVec<NightCard, MAX_DECK>,
    pub(crate) hand: [Option<u8>; HAND_SIZE],
    pub(crate) draw: u16,
    pub(crate) discard: u16,
    /// Set aside by a PASS, until their replacements are drawn.
    pub(crate) aside: u16,
    /// Burnt.
    pub(crate) spent: u16,
    /// What each card has gained at this table.
    pub(crate) gains: [u16; MAX_DECK],
    /// The round in which each slot was filled.
    pub(crate) held_since: [u32; HAND_SIZE],
}

impl Piles {
    pub(super) fn deal(deck: &[NightCard], chance: &mut Chance) -> Self {
        let mut piles = Self {
            deck: deck.iter().copied().collect(),
            hand: [None; HAND_SIZE],
            draw: (1 << deck.len()) - 1,
            discard: 0,
            aside: 0,
            spent: 0,
            gains: [0; MAX_DECK],
            held_since: [1; HAND_SIZE],
        };
        for slot in 0..HAND_SIZE {
            piles.draw_into(slot, chance);
        }
        piles
    }

    pub(crate) fn held(&self, slot: usize) -> Option<NightCard> {
        let place = (*self.hand.get(slot)?)?;
        Some(self.deck[usize::from(place)])
    }

    /// Each card in the hand, with its slot.
    pub(crate) fn in_hand(&self) -> impl Iterator<Item = (usize, NightCard)> {
        (0..HAND_SIZE).filter_map(|slot| Some((slot, self.held(slot)?)))
    }

    /// Empties `slot`, and returns its card's bit.
    pub(super) fn take(&mut self, slot: usize) -> u16 {
        self.hand[slot].take().map_or(0, |place| 1 << place)
    }

    /// Refills an empty draw pile, and says whether it did. Cards set aside are the last resort.
    pub(super) fn reshuffle(&mut self) -> bool {
        if self.draw != 0 {
            return false;
        }
        let pile = if self.discard != 0 { &mut self.discard } else { &mut self.aside };
        self.draw = std::mem::take(pile);
        self.draw != 0
    }

    pub(super) fn draw_into(&mut self, slot: usize, chance: &mut Chance) -> Option<NightCard> {
        let place = pick_bit(self.draw, chance)?;
        self.draw &= !(1 << place);
        self.hand[slot] = Some(place as u8);
        self.held(slot)
    }

    pub(super) fn types_lacked(&self) -> u32 {
        let types = self.deck.iter().filter_map(|held| held.card());
        NightCard::TYPES.len() as u32
            - types.fold(0_u8, |bits, it| bits | 1 << it as u8).count_ones()
    }

    pub(super) fn cards_in(&self, pile: u16) -> Vec<NightCard> {
        let places = (0..self.deck.len()).filter(|place| pile >> place & 1 == 1);
        places.map(|place| self.deck[place]).collect()
    }
}

/// The place of one of the set bits, each as likely.
pub(super) fn pick_bit(mut bits: u16, chance: &mut Chance) -> Option<usize> {
    if bits == 0 {
        return None;
    }
    for _ in 0..chance.below(bits.count_ones()) {
        bits &= bits - 1;
    }
    Some(bits.trailing_zeros() as usize)
}
