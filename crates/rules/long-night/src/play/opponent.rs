//! A rival at the table: their five cards and their two secrets.

use arrayvec::ArrayVec;
use game_core::Chance;

use super::piles::pick_bit;
use crate::numbers::RIVAL_CARDS;
use crate::{Card, Guest, NightCard, Rival};

const ALL_CARDS: u16 = (1 << RIVAL_CARDS) - 1;

/// Cards are named by their place in [`Rival::cards`]. Those that share a tell differ in the last bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Opponent {
    pub(crate) rival: Rival,
    pub(crate) power: u32,
    /// A bit for each card played since the last shuffle.
    pub(crate) played: u16,
    /// The card that the tell announces. Secret.
    pub(crate) next: usize,
    /// The face-down card, while the player can't tell it from its partner. Secret.
    pub(crate) hidden: Option<usize>,
    /// What [`Table::force`] was when the face-down card was set.
    pub(crate) laid_force: u32,
    /// Cards played since the last big blow.
    pub(crate) momentum: u32,
    pub(crate) poison: u32,
    /// They will lose their next card.
    pub(crate) rattled: bool,
    /// The player knows the next card, whatever the tell.
    pub(crate) is_known: bool,
    pub(crate) chips_taken: u32,
}

impl Opponent {
    pub(super) fn new(guest: &Guest, chance: &mut Chance) -> Self {
        Self {
            rival: guest.rival,
            power: guest.power,
            played: 0,
            next: chance.below(RIVAL_CARDS as u32) as usize,
            hidden: None,
            laid_force: 0,
            momentum: 0,
            poison: 0,
            rattled: false,
            is_known: false,
            chips_taken: 0,
        }
    }

    pub(crate) fn card(&self, place: usize) -> Card {
        self.rival.cards()[place]
    }

    /// Picks the next card, and says whether that took a shuffle.
    pub(super) fn pick_next(&mut self, chance: &mut Chance) -> bool {
        let shuffled = self.played == ALL_CARDS;
        if shuffled {
            self.played = 0;
        }
        self.is_known = false;
        self.next = pick_bit(ALL_CARDS & !self.played, chance).expect("a card is left");
        shuffled
    }

    pub(super) fn turn_to_attack(&mut self) {
        let attacks = (0..RIVAL_CARDS).filter(|&place| self.card(place) == Card::Attack);
        self.turn_to(attacks.collect());
    }

    /// Moves on to the next gesture that has a card left.
    pub(super) fn skip(&mut self) {
        let gesture = self.next / 2;
        let onward = (0..RIVAL_CARDS).map(|step| (2 * gesture + step) % RIVAL_CARDS);
        self.turn_to(onward.filter(|place| place / 2 != gesture).collect());
    }

    /// Announces the first of `places` that is left, or else takes the first back. Neither depends
    /// on a secret, so a preview can show it.
    fn turn_to(&mut self, places: ArrayVec<usize, RIVAL_CARDS>) {
        let left = places.iter().find(|&place| self.played >> place & 1 == 0);
        let Some(&place) = left.or(places.first()) else { return };
        self.played &= !(1 << place);
        (self.next, self.is_known) = (place, true);
    }

    /// The other card under the same tell, unless it has been played.
    pub(super) fn waiting_partner(&self, place: usize) -> Option<usize> {
        Some(place ^ 1).filter(|&partner| partner < RIVAL_CARDS && self.played >> partner & 1 == 0)
    }

    /// Whether the card at `place` would be a mystery if it were set now.
    pub(super) fn would_hide(&self, place: usize) -> bool {
        let face_down = |place| NightCard::plain(self.card(place)).lies_face_down();
        face_down(place) && self.waiting_partner(place).is_some_and(face_down)
    }
}
