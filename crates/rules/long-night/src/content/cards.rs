//! A card of the player's deck, and the two ways to upgrade it.

use serde::Serialize;

use crate::Card;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Upgrade {
    Bigger,
    Trickier,
}

impl Upgrade {
    pub const ALL: [Self; 2] = [Self::Bigger, Self::Trickier];

    pub const fn id(self) -> &'static str {
        ["bigger", "trickier"][self as usize]
    }
}

/// One of LAST HAND's cards, with at most one upgrade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct NightCard {
    pub card: Card,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub upgrade: Option<Upgrade>,
}

impl NightCard {
    /// The types that a run deals in. Offers index this list, so it stays as it is even if LAST HAND
    /// gains a card.
    pub const TYPES: [Card; 7] = [
        Card::Attack,
        Card::Defense,
        Card::Repair,
        Card::Reflect,
        Card::Trap,
        Card::Steal,
        Card::Chaos,
    ];

    pub const fn plain(card: Card) -> Self {
        Self { card, upgrade: None }
    }

    #[must_use]
    pub const fn with(self, upgrade: Upgrade) -> Self {
        Self { upgrade: Some(upgrade), ..self }
    }

    pub const fn is_trickier(self) -> bool {
        matches!(self.upgrade, Some(Upgrade::Trickier))
    }

    pub const fn hits_everyone(self) -> bool {
        matches!(self.card, Card::Chaos) && self.is_trickier()
    }

    /// Whether a move that plays it must name a rival.
    pub const fn needs_target(self) -> bool {
        self.card.is_offensive() && !self.hits_everyone()
    }

    pub const fn lies_face_down(self) -> bool {
        matches!(self.card, Card::Trap | Card::Reflect)
    }
}
