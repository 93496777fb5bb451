//! Odds, and choices weighted by them.

use game_core::{BySeat, Chance, Seat, Seats};

use crate::{Side, View};

/// How likely each seat is held to be Mafia, from 0 to 1.
pub(crate) type Odds = BySeat<f32>;

/// The odds on each of the other living seats if nothing told them apart.
pub(super) fn even_odds(view: &View) -> f32 {
    view.history.living(Side::Mafia) as f32 / view.others().len() as f32
}

/// One of `seats`, which must not be empty, in proportion to its weight.
pub(super) fn draw(seats: Seats, chance: &mut Chance, weight: &dyn Fn(Seat) -> f32) -> Seat {
    let drawn = chance.weighted(seats.iter().map(|seat| (seat, weight(seat))));
    drawn.or_else(|| chance.pick_seat(seats)).expect("a seat to act has a target")
}

/// `factor` where `condition` holds, and otherwise no change to a weight.
pub(super) fn times(condition: bool, factor: f32) -> f32 {
    if condition { factor } else { 1.0 }
}
