//! The streak's row, as it stands and as the selected card would leave it.

use long_night::{Card, HandCard, Keyword, StreakFit, Table};

/// One place in the row. A card of no type is wild.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Empty,
    Played(Option<Card>),
    /// The selected card would go here.
    Next(Option<Card>),
    /// The selected card would break the streak, and this would be lost.
    AtRisk(Option<Card>),
}

pub fn streak_row(table: &Table, selected: Option<&HandCard>) -> Vec<Link> {
    let streak = table.streak();
    let breaks = selected.is_some_and(|held| held.fit == StreakFit::Breaks);
    let link = |place| match (streak.get(place), selected) {
        (Some(&card), _) if breaks => Link::AtRisk(card),
        (Some(&card), _) => Link::Played(card),
        (None, Some(held)) if place == streak.len() && !breaks => {
            Link::Next(held.card.card().filter(|_| !held.keywords.has(Keyword::Wild)))
        }
        (None, _) => Link::Empty,
    };
    (0..table.streak_length()).map(link).collect()
}
