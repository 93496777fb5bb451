//! The player's own deck. It is stored apart from the setup's choices, which any link may replace.

use after_hours::Setup;
use game_core::{BadOption, Options};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct OwnDeck {
    /// As the option `cards` spells it. Empty until one has been made.
    cards: String,
    is_in_use: bool,
}

impl OwnDeck {
    /// What it is stored as.
    pub const NAME: &str = "after-hours-deck";

    /// The deck of `setup`, in use, if it has one of its own.
    pub fn of(setup: Setup) -> Option<Self> {
        setup.own_deck().map(|deck| Self { cards: deck.to_string(), is_in_use: true })
    }

    pub fn is_made(&self) -> bool {
        !self.cards.is_empty()
    }

    pub fn used(self, is_in_use: bool) -> Self {
        Self { is_in_use, ..self }
    }

    /// `setup` with this deck if it is in use, and with the usual one if not.
    pub fn applied_to(&self, setup: Setup) -> Setup {
        let mut usual = setup.with_own_deck(None).unwrap_or(setup);
        if self.is_in_use {
            // A deck that can't be read changes nothing.
            _ = usual.set("cards", &self.cards);
        }
        usual
    }
}

impl Options for OwnDeck {
    fn set(&mut self, name: &str, value: &str) -> Result<(), BadOption> {
        match name {
            "cards" => value.clone_into(&mut self.cards),
            "use" => self.is_in_use = BadOption::choose("use", value, &[false, true], spell)?,
            _ => return Err(BadOption::unknown(name)),
        }
        Ok(())
    }

    fn list(&self) -> Vec<(&'static str, String)> {
        vec![("cards", self.cards.clone()), ("use", spell(self.is_in_use).to_owned())]
    }
}

fn spell(is_in_use: bool) -> &'static str {
    if is_in_use { "yes" } else { "no" }
}
