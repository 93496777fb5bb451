//! Odds, and choices weighted by them.

use game_core::{BySeat, Chance, Seat, Seats};

/// How likely each seat is held to be Mafia, from 0 to 1.
pub(crate) type Odds = BySeat<f32>;

/// One of `seats`, which must not be empty, in proportion to its weight.
pub(super) fn draw(seats: Seats, chance: &mut Chance, weight: impl Fn(Seat) -> f32) -> Seat {
    let drawn = chance.weighted(seats.iter().map(|seat| (seat, weight(seat))));
    drawn.or_else(|| chance.pick_seat(seats)).expect("a seat to act has a target")
}

/// `count` of `seats`, each drawn in proportion to its weight.
pub(super) fn draw_several(
    seats: Seats,
    count: usize,
    chance: &mut Chance,
    weight: impl Fn(Seat) -> f32,
) -> Seats {
    (0..count).fold(Seats::NONE, |drawn, _| drawn.with(draw(seats - drawn, chance, &weight)))
}
