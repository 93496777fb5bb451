//! What is chosen before a run: its edition, what is unlocked, its stake and its starting deck.

use game_core::{BadOption, Options};
use serde::{Serialize, Serializer};

use crate::numbers::{FIRST_STAKES, LEVELS, SECOND_STAKES, Terms};
use crate::{Deck, Single, Unlock, single};

/// The stake and the deck are among the edition's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub edition: Edition,
    /// The player's level, up to [`LEVELS`]. The first edition ignores it.
    pub unlocks: u32,
    pub stake: Stake,
    pub deck: Deck,
    /// One table to play, in place of a run.
    pub single: Option<Single>,
}

impl Default for Setup {
    fn default() -> Self {
        Self { edition: Edition::Second, ..Self::FIRST }
    }
}

impl Setup {
    pub const FIRST: Self = Self {
        edition: Edition::First,
        unlocks: LEVELS,
        stake: Stake::One,
        deck: Deck::Regular,
        single: None,
    };

    pub fn terms(self) -> &'static Terms {
        self.stake.terms(self.edition)
    }

    pub fn has(self, unlock: Unlock) -> bool {
        self.edition == Edition::Second && unlock.level() <= self.unlocks
    }

    fn set_edition(&mut self, value: &str) -> Result<(), BadOption> {
        let edition = BadOption::choose("edition", value, &Edition::ALL, Edition::id)?;
        if !edition.stakes().contains(&self.stake) || !edition.decks().contains(&self.deck) {
            return Err(BadOption::value("edition", value, "2 for this stake and deck"));
        }
        self.edition = edition;
        if edition == Edition::First {
            self.unlocks = LEVELS;
        }
        Ok(())
    }

    fn set_unlocks(&mut self, value: &str) -> Result<(), BadOption> {
        let refuse = |allowed: &str| BadOption::value("unlocks", value, allowed);
        if self.edition == Edition::First {
            return Err(refuse("left out of edition 1"));
        }
        let level = value.parse().ok().filter(|&level| level <= LEVELS);
        self.unlocks = level.ok_or_else(|| refuse(&format!("0 to {LEVELS}")))?;
        Ok(())
    }
}

impl Options for Setup {
    fn unnamed() -> Self {
        Self::FIRST
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), BadOption> {
        let (stakes, decks) = (self.edition.stakes(), self.edition.decks());
        match name {
            "edition" => self.set_edition(value)?,
            "unlocks" => self.set_unlocks(value)?,
            "stake" => self.stake = BadOption::choose("stake", value, stakes, Stake::id)?,
            "deck" => self.deck = BadOption::choose("deck", value, decks, Deck::id)?,
            single::OPTION => self.single = Some(value.parse()?),
            _ => return Err(BadOption::unknown(name)),
        }
        Ok(())
    }

    fn list(&self) -> Vec<(&'static str, String)> {
        let mut list = Vec::new();
        if self.edition != Edition::First {
            list.push(("edition", self.edition.id().to_owned()));
            list.push(("unlocks", self.unlocks.to_string()));
        }
        list.push(("stake", self.stake.id().to_owned()));
        list.push(("deck", self.deck.id().to_owned()));
        list.extend(self.single.map(|single| (single::OPTION, single.to_string())));
        list
    }

    fn values(name: &str) -> Vec<String> {
        match name {
            "edition" => Edition::ALL.map(|edition| edition.id().to_owned()).into(),
            "unlocks" => [0, 2, 9, LEVELS].map(|level| level.to_string()).into(),
            "stake" => Stake::ALL.map(|stake| stake.id().to_owned()).into(),
            "deck" => Deck::ALL.map(|deck| deck.id().to_owned()).into(),
            _ => Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Edition {
    First,
    Second,
}

impl Edition {
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    pub const fn id(self) -> &'static str {
        ["1", "2"][self as usize]
    }

    fn terms(self) -> &'static [Terms] {
        match self {
            Self::First => &FIRST_STAKES,
            Self::Second => &SECOND_STAKES,
        }
    }

    pub fn stakes(self) -> &'static [Stake] {
        &Stake::ALL[..self.terms().len()]
    }

    pub fn decks(self) -> &'static [Deck] {
        match self {
            Self::First => &[Deck::Regular, Deck::Brawler, Deck::Sharper],
            Self::Second => &Deck::ALL,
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
    Six,
    Seven,
    Eight,
}

impl Stake {
    pub const ALL: [Self; 8] = {
        use Stake::{Eight, Five, Four, One, Seven, Six, Three, Two};
        [One, Two, Three, Four, Five, Six, Seven, Eight]
    };

    pub const fn number(self) -> u32 {
        self as u32 + 1
    }

    pub const fn id(self) -> &'static str {
        ["1", "2", "3", "4", "5", "6", "7", "8"][self as usize]
    }

    pub const fn name(self) -> &'static str {
        [
            "Pennies",
            "Silver",
            "Gold",
            "The Deeds",
            "Everything",
            "Your Hat",
            "Your Name",
            "The Dawn",
        ][self as usize]
    }

    /// A stake that the edition lacks plays as its highest.
    pub fn terms(self, edition: Edition) -> &'static Terms {
        let all = edition.terms();
        &all[(self as usize).min(all.len() - 1)]
    }
}

impl Serialize for Stake {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(self.number())
    }
}
