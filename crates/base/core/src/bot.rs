//! The contract for computer players.

use std::str::FromStr;

use crate::{BadOption, Chance, Game, Seat};

/// How well a computer seat plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Level {
    /// Uniform over the legal moves, and silent.
    Random,
    #[default]
    Casual,
    Expert,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Random, Self::Casual, Self::Expert];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Casual => "casual",
            Self::Expert => "expert",
        }
    }
}

impl FromStr for Level {
    type Err = BadOption;

    fn from_str(text: &str) -> Result<Self, BadOption> {
        BadOption::choose("ai", text, &Self::ALL, Self::id)
    }
}

/// A game's computer players. They keep no state, and are asked only when their seat is to act.
pub trait Bot: Game {
    /// The one input beyond its view that nudges a Casual seat. Experts never receive it.
    type Hunch;

    fn hunch(&self, seat: Seat) -> Self::Hunch;

    /// A move for [`Level::Random`]. It reads the state in place of a view, for speed, and may use
    /// only what decides the seat's legal moves.
    fn random(&self, seat: Seat, chance: &mut Chance) -> Self::Move;

    fn casual(view: &Self::View, hunch: &Self::Hunch, chance: &mut Chance) -> Self::Move;

    fn expert(view: &Self::View, chance: &mut Chance) -> Self::Move;
}
