//! What is chosen before a run: its stake and its starting deck.

use game_core::{BadOption, Options};
use serde::{Serialize, Serializer};

use crate::Card::{self, Attack, Chaos, Defense, Reflect, Repair, Steal, Trap};
use crate::numbers::{STAKES, Terms};
use crate::{Charm, NightCard};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub stake: Stake,
    pub deck: Deck,
}

impl Options for Setup {
    fn set(&mut self, name: &str, value: &str) -> Result<(), BadOption> {
        match name {
            "stake" => self.stake = BadOption::choose("stake", value, &Stake::ALL, Stake::id)?,
            "deck" => self.deck = BadOption::choose("deck", value, &Deck::ALL, Deck::id)?,
            _ => return Err(BadOption::unknown(name)),
        }
        Ok(())
    }

    fn list(&self) -> Vec<(&'static str, String)> {
        vec![("stake", self.stake.id().to_owned()), ("deck", self.deck.id().to_owned())]
    }

    fn values(name: &str) -> Vec<String> {
        match name {
            "stake" => Stake::ALL.map(|stake| stake.id().to_owned()).into(),
            "deck" => Deck::ALL.map(|deck| deck.id().to_owned()).into(),
            _ => Vec::new(),
        }
    }
}

/// How hard the night is. Each stake keeps the changes of those below it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stake {
    #[default]
    One,
    Two,
    Three,
    Four,
    Five,
}

impl Stake {
    pub const ALL: [Self; 5] = [Self::One, Self::Two, Self::Three, Self::Four, Self::Five];

    pub const fn number(self) -> u32 {
        self as u32 + 1
    }

    pub const fn id(self) -> &'static str {
        ["1", "2", "3", "4", "5"][self as usize]
    }

    pub const fn name(self) -> &'static str {
        ["Pennies", "Silver", "Gold", "The Deeds", "Everything"][self as usize]
    }

    pub const fn terms(self) -> &'static Terms {
        &STAKES[self as usize]
    }
}

impl Serialize for Stake {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(self.number())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Deck {
    #[default]
    Regular,
    Brawler,
    Sharper,
}

struct Row {
    id: &'static str,
    name: &'static str,
    cards: [Card; 10],
    charm: Option<Charm>,
}

const DECKS: [Row; 3] = [
    Row {
        id: "regular",
        name: "Regular",
        cards: [Attack, Attack, Attack, Defense, Defense, Repair, Reflect, Trap, Steal, Chaos],
        charm: None,
    },
    Row {
        id: "brawler",
        name: "Brawler",
        cards: [Attack, Attack, Attack, Attack, Defense, Defense, Repair, Chaos, Chaos, Chaos],
        charm: Some(Charm::TwoHeadedCoin),
    },
    Row {
        id: "sharper",
        name: "Sharper",
        cards: [Defense, Reflect, Reflect, Trap, Trap, Trap, Steal, Steal, Steal, Chaos],
        charm: Some(Charm::BlackCat),
    },
];

impl Deck {
    pub const ALL: [Self; 3] = [Self::Regular, Self::Brawler, Self::Sharper];

    pub const fn id(self) -> &'static str {
        DECKS[self as usize].id
    }

    pub const fn name(self) -> &'static str {
        DECKS[self as usize].name
    }

    pub fn cards(self) -> Vec<NightCard> {
        DECKS[self as usize].cards.map(NightCard::plain).into()
    }

    pub const fn charm(self) -> Option<Charm> {
        DECKS[self as usize].charm
    }
}
