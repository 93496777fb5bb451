//! The four roles and the two sides.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Mafia,
    Detective,
    Doctor,
    Townsperson,
}

impl Role {
    pub const ALL: [Self; 4] = [Self::Mafia, Self::Detective, Self::Doctor, Self::Townsperson];
    /// The roles that a seat may claim.
    pub const TOWN: [Self; 3] = [Self::Detective, Self::Doctor, Self::Townsperson];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Mafia => "mafia",
            Self::Detective => "detective",
            Self::Doctor => "doctor",
            Self::Townsperson => "townsperson",
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Mafia => "Mafia",
            Self::Detective => "Detective",
            Self::Doctor => "Doctor",
            Self::Townsperson => "Townsperson",
        }
    }

    /// The name as it stands after "is": "the Doctor", "a Townsperson".
    pub const fn with_article(self) -> &'static str {
        match self {
            Self::Mafia => "Mafia",
            Self::Detective => "the Detective",
            Self::Doctor => "the Doctor",
            Self::Townsperson => "a Townsperson",
        }
    }

    pub const fn description(self) -> &'static str {
        match self {
            Self::Mafia => "Vote with the other Mafia at night to eliminate one town player.",
            Self::Detective => {
                "Investigate one player each night and learn whether they are Mafia."
            }
            Self::Doctor => {
                "Protect one player each night. A protected target survives the Mafia attack."
            }
            Self::Townsperson => "You have no night action. Read the room and vote during the day.",
        }
    }

    #[inline]
    pub const fn side(self) -> Side {
        match self {
            Self::Mafia => Side::Mafia,
            _ => Side::Town,
        }
    }

    /// Whether every table has exactly one, so that two claims to it can't both be true.
    pub const fn is_unique(self) -> bool {
        matches!(self, Self::Detective | Self::Doctor)
    }

    /// How many are dealt at a table for `players`.
    #[inline]
    pub const fn count(self, players: usize) -> usize {
        let mafia = match players {
            ..=7 => 1,
            8 | 9 => 2,
            _ => 3,
        };
        match self {
            Self::Mafia => mafia,
            Self::Detective | Self::Doctor => 1,
            Self::Townsperson => players - mafia - 2,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Town,
    Mafia,
}

impl Side {
    pub const ALL: [Self; 2] = [Self::Town, Self::Mafia];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Town => "town",
            Self::Mafia => "mafia",
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Town => "Town",
            Self::Mafia => "Mafia",
        }
    }

    /// Why this side has won.
    pub const fn victory(self) -> &'static str {
        match self {
            Self::Town => "Every member of the Mafia has been eliminated.",
            Self::Mafia => "The Mafia equal or outnumber the remaining town.",
        }
    }
}
