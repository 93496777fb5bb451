//! All that is remembered of the player, apart from unfinished matches.

use serde_json::{Map, Value};
use table::{LoadError, Options};

use crate::{History, Settings, StoredOptions, Vault, json};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    pub settings: Settings,
    pub history: History,
    /// The last setup choices, by game.
    choices: Map<String, Value>,
}

impl Profile {
    const NAME: &str = "profile";

    /// The stored profile, or a new one. A profile that can't be read is set aside.
    pub fn load(vault: &mut Vault) -> Self {
        vault.open(Self::NAME, Self::read).unwrap_or_default()
    }

    /// Changes the profile as it is stored now, so that no tab writes back an old copy.
    pub fn update<T>(vault: &mut Vault, change: impl FnOnce(&mut Self) -> T) -> T {
        let mut profile = Self::load(vault);
        let outcome = change(&mut profile);
        profile.store(vault);
        outcome
    }

    fn store(self, vault: &mut Vault) {
        vault.put(Self::NAME, Some(self.into_json().to_string()));
    }

    pub fn choices<O: Options>(&self, game: &str) -> O {
        let stored = self.choices.get(game).cloned().unwrap_or_default();
        StoredOptions(stored).read().unwrap_or_default()
    }

    pub fn remember_choices(&mut self, game: &str, choices: &impl Options) {
        self.choices.insert(game.to_owned(), StoredOptions::of(choices).0);
    }

    fn read(mut stored: Value) -> Result<Self, LoadError> {
        let Value::Object(choices) = stored["choices"].take() else {
            return Err(LoadError::Field("choices"));
        };
        Ok(Self {
            settings: StoredOptions(stored["settings"].take()).read()?,
            history: History::read(&stored["history"])?,
            choices,
        })
    }

    fn into_json(self) -> Value {
        json::object(vec![
            ("version", 1.into()),
            ("settings", StoredOptions::of(&self.settings).0),
            ("choices", Value::Object(self.choices)),
            ("history", self.history.into_json()),
        ])
    }
}
