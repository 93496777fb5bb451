//! A value for each seat, with no allocation.

use std::array;
use std::ops::{Deref, DerefMut, Index, IndexMut};

use serde::{Serialize, Serializer};

use crate::{Seat, Seats};

/// One `T` for each seat of a table of at most `MOST`. Index it by [`Seat`], or use it as a slice.
/// It is an array in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BySeat<T, const MOST: usize = { Seat::LIMIT }> {
    values: [T; MOST],
    players: u8,
}

impl<T, const MOST: usize> BySeat<T, MOST> {
    /// Asks `value` about all `MOST` seats, whatever the size of this table.
    #[inline]
    pub fn from_fn(players: usize, mut value: impl FnMut(Seat) -> T) -> Self {
        Self { values: array::from_fn(|index| value(Seat::new(index))), players: players as u8 }
    }

    #[inline]
    pub fn map<U>(&self, mut change: impl FnMut(Seat, &T) -> U) -> BySeat<U, MOST> {
        BySeat::from_fn(self.players.into(), |seat| change(seat, &self[seat]))
    }

    #[inline]
    pub fn seats(&self) -> Seats {
        Seats::all(self.players.into())
    }
}

impl<T: Copy, const MOST: usize> BySeat<T, MOST> {
    #[inline]
    pub fn filled(players: usize, value: T) -> Self {
        Self { values: [value; MOST], players: players as u8 }
    }

    /// Each seat with its value.
    #[inline]
    pub fn entries(&self) -> impl Iterator<Item = (Seat, T)> {
        self.seats().iter().map(|seat| (seat, self[seat]))
    }

    /// The seats whose value passes `test`.
    #[inline]
    pub fn seats_where(&self, test: impl Fn(T) -> bool) -> Seats {
        self.seats().iter().filter(|&seat| test(self[seat])).collect()
    }
}

impl<T, const MOST: usize> Deref for BySeat<T, MOST> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.values[..self.players.into()]
    }
}

impl<T, const MOST: usize> DerefMut for BySeat<T, MOST> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.values[..self.players.into()]
    }
}

impl<T, const MOST: usize> Index<Seat> for BySeat<T, MOST> {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self.values[seat.index()]
    }
}

impl<T, const MOST: usize> IndexMut<Seat> for BySeat<T, MOST> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.values[seat.index()]
    }
}

impl<T: Serialize, const MOST: usize> Serialize for BySeat<T, MOST> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
