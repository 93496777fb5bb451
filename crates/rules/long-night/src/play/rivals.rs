//! The numbers on rivals' cards, and the ways in which their secrets could lie.

use game_core::Seat;

use super::cue::Cue;
use super::{FaceDown, Table};
use crate::content::Knack;
use crate::{Amount, Card, Charm, Design, NightCard};

/// Scales a number by a force, which is a percentage of a percentage.
pub(super) fn scaled(number: u32, force: u32) -> u32 {
    number * force / 10_000
}

impl Table {
    /// What habits and the stake add to a rival's cards, in percent.
    pub(crate) fn fury(&self, seat: Seat) -> u32 {
        let from_habit = match self.knack(seat) {
            Some(Knack::Gains(ratio)) => self.measure(ratio, &Cue::about(seat, 0)),
            _ => 0,
        };
        from_habit + u32::from(self.standing(seat).is_cornered()) * self.terms.cornered
    }

    /// What the green bottle takes from a rival's cards, in percent.
    pub(super) fn weakness(&self, seat: Seat) -> u32 {
        if self.opponent(seat).poison > 0 { self.charms.number(Charm::GreenBottle) } else { 0 }
    }

    pub(super) fn force(&self, seat: Seat) -> u32 {
        self.opponent(seat).power * (100 + self.fury(seat)) * (100 - self.weakness(seat)) / 100
    }

    /// How often a rival plays this round's card.
    pub(crate) fn rival_times(&self, seat: Seat) -> u32 {
        match self.knack(seat) {
            Some(Knack::TwiceEvery(rounds)) if self.round.is_multiple_of(rounds) => 2,
            _ => 1,
        }
    }

    /// The percentage of a blow that whoever sits in `seat` takes this round.
    pub(super) fn exposure(&self, seat: Seat) -> u32 {
        match self.knack(seat) {
            Some(Knack::Swings(swing)) if self.round.is_multiple_of(2) => 100 + swing,
            Some(Knack::Swings(swing)) => 100 - swing,
            _ => 100,
        }
    }

    /// The number on a rival's card, for a roll within the plain card's range.
    pub(super) fn rival_number(&self, seat: Seat, card: Card, roll: u32) -> u32 {
        let added = match self.knack(seat) {
            Some(Knack::AttackAdds(ratio)) if card == Card::Attack => {
                self.measure(ratio, &Cue::about(seat, 0))
            }
            _ => 0,
        };
        scaled(roll, self.force(seat)) + added
    }

    pub(crate) fn rival_amount(&self, seat: Seat, card: Card) -> Amount {
        NightCard::plain(card).printed().map(|roll| self.rival_number(seat, card, roll))
    }

    pub(super) fn rival_face_down(&self, seat: Seat, card: Card) -> FaceDown {
        let number = scaled(NightCard::plain(card).printed().high, self.opponent(seat).laid_force);
        let lasting = self.knack(seat) == Some(Knack::NeverExpires);
        FaceDown { lasting, ..FaceDown::new(Design::of(card), number) }
    }

    /// The other card that the tell could mean, leaving a hidden card's partner aside.
    pub(crate) fn other_next(&self, seat: Seat) -> Option<usize> {
        let opponent = self.opponent(seat);
        let is_shown = opponent.is_known || self.charms.has(Charm::Monocle);
        let in_doubt = opponent.played >> opponent.next & 1 == 0 && !is_shown;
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
