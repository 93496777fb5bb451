//! All that is remembered of the player, apart from unfinished matches.

use serde::Deserialize;
use serde_json::{Map, Value, json};
use table::{FORMAT_VERSION, LoadError, Options};

use crate::{History, Settings, StoredOptions, Vault};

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
    pub fn update(vault: &mut Vault, change: impl FnOnce(&mut Self)) {
        let mut profile = Self::load(vault);
        change(&mut profile);
        vault.put(Self::NAME, Some(profile.to_text()));
    }

    pub fn choices<O: Options>(&self, game: &str) -> O {
        let stored = self.choices.get(game).cloned().unwrap_or_default();
        StoredOptions(stored).read().unwrap_or_default()
    }

    pub fn remember_choices(&mut self, game: &str, choices: &impl Options) {
        self.choices.insert(game.to_owned(), StoredOptions::of(choices).0);
    }

    fn read(mut json: Value) -> Result<Self, LoadError> {
        let history = History::deserialize(&json["history"]);
        Ok(Self {
            history: history.map_err(|_| LoadError::Field("history"))?,
            settings: StoredOptions(json["settings"].take()).read()?,
            choices: json["choices"].as_object().ok_or(LoadError::Field("choices"))?.clone(),
        })
    }

    fn to_text(&self) -> String {
        let json = json!({
            "version": FORMAT_VERSION,
            "settings": StoredOptions::of(&self.settings),
            "choices": self.choices,
            "history": self.history,
        });
        json.to_string()
    }
}
