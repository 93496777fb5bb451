//! Who sits where.

use std::ops::Index;

use game_core::{Seat, Seats};

use crate::cast::Character::{self, *};

/// A character for every seat, and nobody twice. A smaller table uses the first few.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Roster([Character; Seat::LIMIT]);

impl Roster {
    /// The stranger, and then Avery to Indigo. Cases are dealt from this order, so it never changes.
    pub const REGULARS: Self =
        Self([Stranger, Avery, Blair, Casey, Drew, Ellis, Finch, Gray, Harper, Indigo]);

    /// `characters` in order from seat 0, and then the other regulars. A repeat is passed over.
    pub fn seating(characters: impl IntoIterator<Item = Character>) -> Self {
        let (mut seats, mut taken) = (Self::REGULARS.0, 0);
        for character in characters.into_iter().chain(Self::REGULARS.0) {
            if taken < Seat::LIMIT && !seats[..taken].contains(&character) {
                seats[taken] = character;
                taken += 1;
            }
        }
        Self(seats)
    }

    /// The stranger in the player's seat, and `others` clockwise from there.
    pub fn facing(others: impl IntoIterator<Item = Character>) -> Self {
        Self::seating([Stranger].into_iter().chain(others))
    }

    pub fn seat_of(self, character: Character) -> Option<Seat> {
        Seats::all(Seat::LIMIT).iter().find(|&seat| self[seat] == character)
    }
}

impl Default for Roster {
    fn default() -> Self {
        Self::REGULARS
    }
}

impl Index<Seat> for Roster {
    type Output = Character;

    fn index(&self, seat: Seat) -> &Character {
        &self.0[seat.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_other_regulars_fill_the_seats_that_are_left_and_nobody_sits_twice() {
        let roster = Roster::facing([Vega, Blair, Vega]);
        assert_eq!(roster.0[..5], [Stranger, Vega, Blair, Avery, Casey]);
        assert_eq!(roster.seat_of(Harper), Some(Seat::new(9)));
        assert_eq!(roster.seat_of(Indigo), None);
    }
}
