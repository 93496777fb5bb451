//! The decks that a run can start with.

use super::cards::NightCard;
use super::charms::Charm;
use super::designs::Design::{self, Attack, Chaos, Defense, Reflect, Repair, Steal, Trap};
use super::designs::Design::{BadBatch, LightFingers, MoneyTalks, Nightshade};
use super::rows::rows;
use super::sets::Set;

pub(crate) struct Row {
    id: &'static str,
    name: &'static str,
    cards: [Design; 10],
    charm: Option<Charm>,
    set: Option<Set>,
    chips: u32,
}

rows! {
    Deck: Row {
        Regular => Row {
            id: "regular", name: "Regular", charm: None, set: None, chips: 10,
            cards: [Attack, Attack, Attack, Defense, Defense, Repair, Reflect, Trap, Steal, Chaos],
        },
        Brawler => Row {
            id: "brawler", name: "Brawler",
            charm: Some(Charm::TwoHeadedCoin), set: Some(Set::Brawl), chips: 12,
            cards: [Attack, Attack, Attack, Attack, Defense, Defense, Repair, Chaos, Chaos, Chaos],
        },
        Sharper => Row {
            id: "sharper", name: "Sharper",
            charm: Some(Charm::BlackCat), set: Some(Set::Ambush), chips: 0,
            cards: [Defense, Reflect, Reflect, Trap, Trap, Trap, Steal, Steal, Steal, Chaos],
        },
        Apothecary => Row {
            id: "apothecary", name: "Apothecary",
            charm: Some(Charm::GreenBottle), set: Some(Set::Venom), chips: 0,
            cards: [Attack, Defense, Defense, Defense, Repair, Trap, Steal, Steal, Nightshade,
                BadBatch],
        },
        HighRoller => Row {
            id: "high-roller", name: "High Roller",
            charm: Some(Charm::BookiesPencil), set: Some(Set::Bankroll), chips: 8,
            cards: [Attack, Attack, Defense, Defense, Repair, Reflect, Chaos, Chaos, LightFingers,
                MoneyTalks],
        },
    }
}

impl Deck {
    pub const fn id(self) -> &'static str {
        self.row().id
    }

    pub const fn name(self) -> &'static str {
        self.row().name
    }

    pub fn cards(self) -> Vec<NightCard> {
        self.row().cards.map(NightCard::new).into()
    }

    pub const fn charm(self) -> Option<Charm> {
        self.row().charm
    }

    /// The set that it brings to a night of the second edition.
    pub const fn set(self) -> Option<Set> {
        self.row().set
    }

    /// What it starts with in the second edition.
    pub const fn chips(self) -> u32 {
        self.row().chips
    }
}
