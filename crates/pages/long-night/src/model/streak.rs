//! The streak's row, as it stands and as the selected card would leave it.

use long_night::numbers::STREAK_LENGTH;
use long_night::{Card, StreakFit, Table};

/// One place in the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Empty,
    Played(Card),
    /// The selected card would go here.
    Next(Card),
    /// The selected card would break the streak, and this would be lost.
    AtRisk(Card),
}

pub fn streak_row(table: &Table, selected: Option<Card>) -> [Link; STREAK_LENGTH] {
    let streak = table.streak();
    let breaks = selected.is_some_and(|card| table.fit(card) == StreakFit::Breaks);
    std::array::from_fn(|place| match (streak.get(place), selected) {
        (Some(&card), _) if breaks => Link::AtRisk(card),
        (Some(&card), _) => Link::Played(card),
        (None, Some(card)) if place == streak.len() && !breaks => Link::Next(card),
        (None, _) => Link::Empty,
    })
}
