//! Which roles are dealt.

use crate::Role::{self, Detective, Doctor, Mafia, Townsperson};

/// The roles of a table for `players`, before the shuffle. Their order is part of what a seed deals.
///
/// # Panics
/// If there are more players than any table seats.
#[inline]
pub const fn deck(players: usize) -> &'static [Role] {
    const T: Role = Townsperson;
    let cards: &[Role] = match players {
        ..=7 => &[Detective, Doctor, Mafia, T, T, T, T],
        8 | 9 => &[Detective, Doctor, Mafia, Mafia, T, T, T, T, T],
        _ => &[Detective, Doctor, Mafia, Mafia, Mafia, T, T, T, T, T],
    };
    cards.split_at(players).0
}

impl Role {
    /// How many are dealt at a table for `players`.
    #[inline]
    pub const fn count(self, players: usize) -> usize {
        let (mut cards, mut count) = (deck(players), 0);
        while let [card, rest @ ..] = cards {
            count += (*card as u8 == self as u8) as usize;
            cards = rest;
        }
        count
    }
}
