//! A value for each seat, with no allocation.

use std::ops::{Index, IndexMut};

use serde::{Serialize, Serializer};
use table::{Seat, Seats};

/// One `T` for each seat of a table. It is an array in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BySeat<T> {
    values: [T; Seat::LIMIT],
    players: u8,
}

impl<T: Copy> BySeat<T> {
    #[inline]
    pub(crate) fn filled(players: usize, value: T) -> Self {
        Self { values: [value; Seat::LIMIT], players: players as u8 }
    }

    pub(crate) fn from_fn(players: usize, value: impl Fn(Seat) -> T) -> Self {
        let mut all = Self::filled(players, value(Seat::PLAYER));
        Seats::all(players).without(Seat::PLAYER).iter().for_each(|seat| all[seat] = value(seat));
        all
    }

    #[inline]
    pub fn values(&self) -> &[T] {
        &self.values[..self.players.into()]
    }

    #[inline]
    pub(crate) fn values_mut(&mut self) -> &mut [T] {
        &mut self.values[..self.players.into()]
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Seat, T)> {
        Seats::all(self.players.into()).iter().map(|seat| (seat, self[seat]))
    }

    /// The seats whose value passes `test`.
    #[inline]
    pub fn seats_where(&self, test: impl Fn(T) -> bool) -> Seats {
        self.iter().filter(|&(_, value)| test(value)).map(|(seat, _)| seat).collect()
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self.values[seat.index()]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.values[seat.index()]
    }
}

impl<T: Copy + Serialize> Serialize for BySeat<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.values().serialize(serializer)
    }
}
