//! Which picture shows a card.

use last_hand::Card;

use crate::palette;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    /// The bundle of art whose folder `cards` has it.
    pub bundle: &'static str,
    pub id: &'static str,
    pub tint: &'static str,
}

impl Face {
    pub fn picture(self) -> String {
        format!("{}/cards/{}", self.bundle, self.id)
    }
}

impl From<Card> for Face {
    fn from(card: Card) -> Self {
        Self { bundle: "last-hand", id: card.id(), tint: palette::of_card(card) }
    }
}
