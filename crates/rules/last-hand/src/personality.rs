//! The five ways in which a computer seat leans.

use serde::Serialize;

use crate::Card;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Personality {
    Aggressive,
    Defensive,
    Tactical,
    Risky,
    Chaotic,
}

impl Personality {
    /// The deal shuffles this list, so its order is part of the saved format.
    pub const ALL: [Self; 5] =
        [Self::Aggressive, Self::Defensive, Self::Tactical, Self::Risky, Self::Chaotic];

    /// The name in JSON and statistics: `risky`.
    pub const fn id(self) -> &'static str {
        ["aggressive", "defensive", "tactical", "risky", "chaotic"][self as usize]
    }

    /// The name on the survival board: `RISKY`.
    pub const fn name(self) -> &'static str {
        ["AGGRESSIVE", "DEFENSIVE", "TACTICAL", "RISKY", "CHAOTIC"][self as usize]
    }

    /// Whether `card` is one that this personality is known for.
    pub const fn favours(self, card: Card) -> bool {
        match self {
            Self::Aggressive => card.is_offensive(),
            Self::Defensive => matches!(card, Card::Defense),
            Self::Tactical => matches!(card, Card::Reflect),
            Self::Risky => matches!(card, Card::Trap),
            Self::Chaotic => matches!(card, Card::Chaos),
        }
    }
}
