//! One value for each seat, kept off the heap.

use std::array;
use std::ops::{Deref, Index, IndexMut};

use serde::{Serialize, Serializer};
use table::{Seat, Seats};

use crate::Players;

pub(crate) const MAX_SEATS: usize = 4;

/// A value for each seat at the table. Index it by [`Seat`], or use it as a slice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PerSeat<T> {
    values: [T; MAX_SEATS],
    players: Players,
}

impl<T> PerSeat<T> {
    /// Asks `value` about all four seats of the largest table, whatever the size of this one.
    #[inline]
    pub(crate) fn new(players: Players, mut value: impl FnMut(Seat) -> T) -> Self {
        Self { values: array::from_fn(|index| value(Seat::new(index))), players }
    }

    #[inline]
    pub(crate) fn map<U>(&self, mut change: impl FnMut(Seat, &T) -> U) -> PerSeat<U> {
        PerSeat::new(self.players, |seat| change(seat, &self[seat]))
    }

    #[inline]
    pub fn seats(&self) -> Seats {
        Seats::all(self.players.count())
    }
}

impl<T> Deref for PerSeat<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.values[..self.players.count()]
    }
}

impl<T> Index<Seat> for PerSeat<T> {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self.values[seat.index()]
    }
}

impl<T> IndexMut<Seat> for PerSeat<T> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.values[seat.index()]
    }
}

impl<T: Serialize> Serialize for PerSeat<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
