//! The four roles, each a row of data, and the two sides.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Mafia,
    Detective,
    Doctor,
    Townsperson,
}

/// What a role does to the seat that it picks at night.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NightAction {
    /// With the other attackers of its side, chooses one seat that is no ally to die.
    Attack,
    /// Any living seat, its own included, survives the night.
    Protect,
    /// Learns how another seat reads.
    Investigate,
}

/// All that the rules know of a role.
struct Row {
    id: &'static str,
    name: &'static str,
    with_article: &'static str,
    description: &'static str,
    side: Side,
    reads_as: Side,
    night_action: Option<NightAction>,
    is_unique: bool,
}

impl Role {
    pub const ALL: [Self; 4] = [Self::Mafia, Self::Detective, Self::Doctor, Self::Townsperson];
    /// The roles that a seat may claim.
    pub const TOWN: [Self; 3] = [Self::Detective, Self::Doctor, Self::Townsperson];

    #[inline]
    const fn row(self) -> Row {
        match self {
            Self::Mafia => Row {
                id: "mafia",
                name: "Mafia",
                with_article: "Mafia",
                description: "Vote with the other Mafia at night to eliminate one town player.",
                side: Side::Mafia,
                reads_as: Side::Mafia,
                night_action: Some(NightAction::Attack),
                is_unique: false,
            },
            Self::Detective => Row {
                id: "detective",
                name: "Detective",
                with_article: "the Detective",
                description: "Investigate one player each night and learn whether they are Mafia.",
                side: Side::Town,
                reads_as: Side::Town,
                night_action: Some(NightAction::Investigate),
                is_unique: true,
            },
            Self::Doctor => Row {
                id: "doctor",
                name: "Doctor",
                with_article: "the Doctor",
                description: "Protect one player each night. A protected target survives the Mafia attack.",
                side: Side::Town,
                reads_as: Side::Town,
                night_action: Some(NightAction::Protect),
                is_unique: true,
            },
            Self::Townsperson => Row {
                id: "townsperson",
                name: "Townsperson",
                with_article: "a Townsperson",
                description: "You have no night action. Read the room and vote during the day.",
                side: Side::Town,
                reads_as: Side::Town,
                night_action: None,
                is_unique: false,
            },
        }
    }

    pub const fn id(self) -> &'static str {
        self.row().id
    }

    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// The name as it stands after "is": "the Doctor", "a Townsperson".
    pub const fn with_article(self) -> &'static str {
        self.row().with_article
    }

    pub const fn description(self) -> &'static str {
        self.row().description
    }

    #[inline]
    pub const fn side(self) -> Side {
        self.row().side
    }

    /// What an investigation finds.
    pub const fn reads_as(self) -> Side {
        self.row().reads_as
    }

    #[inline]
    pub const fn night_action(self) -> Option<NightAction> {
        self.row().night_action
    }

    /// Whether every table has exactly one, so that two claims to it can't both be true.
    pub const fn is_unique(self) -> bool {
        self.row().is_unique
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
