//! Places at the table, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;

use serde::Serialize;

/// A place at the table, counted clockwise from the player's. Always below [`Seat::LIMIT`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Seat(u8);

impl Seat {
    /// The most seats that any game has.
    pub const LIMIT: usize = 10;
    pub const PLAYER: Self = Self(0);

    /// # Panics
    /// If `index` is not below [`Seat::LIMIT`]. Use [`Seat::try_new`] on input.
    #[inline]
    pub const fn new(index: usize) -> Self {
        Self::try_new(index).expect("a seat's index is below Seat::LIMIT")
    }

    #[inline]
    pub const fn try_new(index: usize) -> Option<Self> {
        if index < Self::LIMIT { Some(Self(index as u8)) } else { None }
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Seat {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.parse().ok().and_then(Self::try_new).ok_or_else(|| format!("there is no seat {text}"))
    }
}

/// A set of seats. It iterates in seat order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Seats(u16);

impl Seats {
    pub const NONE: Self = Self(0);

    /// Every seat of a table for `players`.
    #[inline]
    pub const fn all(players: usize) -> Self {
        assert!(players <= Seat::LIMIT);
        Self((1 << players) - 1)
    }

    #[inline]
    pub const fn only(seat: Seat) -> Self {
        Self(1 << seat.0)
    }

    #[inline]
    #[must_use]
    pub const fn with(self, seat: Seat) -> Self {
        Self(self.0 | Self::only(seat).0)
    }

    #[inline]
    #[must_use]
    pub const fn without(self, seat: Seat) -> Self {
        Self(self.0 & !Self::only(seat).0)
    }

    #[inline]
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 & Self::only(seat).0 != 0
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn first(self) -> Option<Seat> {
        if self.is_empty() { None } else { Some(Seat(self.0.trailing_zeros() as u8)) }
    }

    /// The next member clockwise from `seat`: `seat` itself only if it is the sole member.
    #[inline]
    pub fn after(self, seat: Seat) -> Option<Seat> {
        (self - Self::all(seat.index() + 1)).first().or(self.first())
    }

    #[inline]
    pub fn iter(self) -> SeatIter {
        SeatIter(self)
    }
}

/// The members of a [`Seats`], in seat order.
#[derive(Clone)]
pub struct SeatIter(Seats);

impl Iterator for SeatIter {
    type Item = Seat;

    #[inline]
    fn next(&mut self) -> Option<Seat> {
        let seat = self.0.first()?;
        self.0 = self.0.without(seat);
        Some(seat)
    }
}

impl IntoIterator for Seats {
    type Item = Seat;
    type IntoIter = SeatIter;

    #[inline]
    fn into_iter(self) -> SeatIter {
        self.iter()
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::NONE, Self::with)
    }
}

impl BitAnd for Seats {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Seats {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Seats {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Debug for Seats {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Seat::index)).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_seat_skips_gaps_and_wraps() {
        let seats = Seats::all(10).without(Seat::new(0)).without(Seat::new(4));
        assert_eq!(seats.after(Seat::new(3)), Some(Seat::new(5)));
        assert_eq!(seats.after(Seat::new(9)), Some(Seat::new(1)));
        assert_eq!(Seats::NONE.after(Seat::PLAYER), None);
    }

    #[test]
    fn a_seat_beyond_the_largest_table_does_not_parse() {
        assert_eq!("9".parse(), Ok(Seat::new(9)));
        assert_eq!("10".parse::<Seat>(), Err("there is no seat 10".to_owned()));
    }
}
