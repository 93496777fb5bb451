//! A rival at the table: their five cards, the numbers on them, and their two secrets.

use game_core::{Chance, Seat};

use super::piles::pick_bit;
use super::{FaceDown, Span, Table};
use crate::numbers::{self, RIVAL_CARDS};
use crate::{Card, Charm, Guest, Habit, NightCard, Rival};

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
    pub(crate) rattled: bool,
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
        self.next = pick_bit(ALL_CARDS & !self.played, chance).expect("a card is left");
        shuffled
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

/// Scales a number by a force, which is a percentage of a percentage.
pub(super) fn scaled(number: u32, force: u32) -> u32 {
    number * force / 10_000
}

impl Table {
    /// What habits and the stake add to a rival's cards, in percent.
    pub(crate) fn fury(&self, seat: Seat) -> u32 {
        let (opponent, standing) = (self.opponent(seat), self.standing(seat));
        let habit = opponent.rival.habit();
        let times = u32::from(habit == Habit::Impatient) * (self.round - 1)
            + u32::from(habit == Habit::Crescendo) * opponent.momentum;
        let cornered = standing.hp * 3 <= standing.max_hp;
        times * numbers::habit(habit) + u32::from(cornered) * self.stake.terms().cornered
    }

    pub(super) fn force(&self, seat: Seat) -> u32 {
        self.opponent(seat).power * (100 + self.fury(seat))
    }

    /// The number on a rival's card, for a roll within the plain card's range.
    pub(super) fn rival_number(&self, seat: Seat, card: Card, roll: u32) -> u32 {
        let armoured = card == Card::Attack && self.has_habit(seat, Habit::Armoured);
        scaled(roll, self.force(seat)) + if armoured { self.standing(seat).shield } else { 0 }
    }

    pub(crate) fn rival_span(&self, seat: Seat, card: Card) -> Span {
        numbers::card(card, None).map(|roll| self.rival_number(seat, card, roll))
    }

    pub(super) fn rival_face_down(&self, seat: Seat, card: Card) -> FaceDown {
        let number = scaled(numbers::card(card, None).high, self.opponent(seat).laid_force);
        FaceDown { lasting: self.has_habit(seat, Habit::Patient), ..FaceDown::new(card, number) }
    }

    /// The other card that the tell could mean, leaving a hidden card's partner aside.
    pub(crate) fn other_next(&self, seat: Seat) -> Option<usize> {
        let opponent = self.opponent(seat);
        let in_doubt =
            opponent.played >> opponent.next & 1 == 0 && !self.charms.has(Charm::Monocle);
        opponent.waiting_partner(opponent.next).filter(|_| in_doubt)
    }

    /// The other card that a hidden face-down card could be.
    pub(crate) fn other_face_down(&self, seat: Seat) -> Option<FaceDown> {
        let opponent = self.opponent(seat);
        opponent.hidden.map(|place| self.rival_face_down(seat, opponent.card(place ^ 1)))
    }

    /// Makes the hidden face-down card, if there is one, the other card that it could be.
    pub(super) fn swap_hidden(&mut self, seat: Seat) {
        let opponent = self.opponent_mut(seat);
        let Some(place) = opponent.hidden else { return };
        let partner = place ^ 1;
        opponent.played ^= 1 << place | 1 << partner;
        opponent.hidden = Some(partner);
        if opponent.next / 2 == place / 2 {
            opponent.next ^= 1;
        }
        let card = opponent.card(partner);
        self.face_down[seat.index()] = Some(self.rival_face_down(seat, card));
    }

    /// Settles each secret anew: as the later of its two cards if `later` says so.
    pub(crate) fn suppose(&mut self, mut later: impl FnMut() -> bool) {
        for seat in (1..=self.opponents.len()).map(Seat::new) {
            let (later_hidden, later_next) = (later(), later());
            if self.opponent(seat).hidden.is_some_and(|place| (place & 1 == 1) != later_hidden) {
                self.swap_hidden(seat);
            }
            if let Some(other) =
                self.other_next(seat).filter(|other| (other & 1 == 1) == later_next)
            {
                self.opponent_mut(seat).next = other;
            }
        }
    }

    /// The same table for every way that its secrets could lie.
    pub(crate) fn masked(&self) -> Self {
        let mut masked = self.clone();
        masked.suppose(|| false);
        masked
    }
}
