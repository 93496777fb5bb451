//! All that is remembered of the player, apart from unfinished matches and their progress.

use std::collections::BTreeMap;

use game_core::{Options, read_fields};
use serde::{Deserialize, Serialize};

use crate::{History, Settings, Store, StoredOptions};

/// It stays in format 1, so that a release still cached in another tab can keep it up. Such a
/// release drops keys that it doesn't know, so what is new goes in an entry of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    /// The last setup choices, by mode.
    #[serde(default)]
    choices: BTreeMap<String, StoredOptions>,
    pub history: History,
    #[serde(default)]
    settings: StoredOptions,
    version: u64,
}

impl Default for Profile {
    fn default() -> Self {
        let settings = StoredOptions::of(&Settings::default());
        Self { choices: BTreeMap::new(), history: History::default(), settings, version: 1 }
    }
}

impl Profile {
    pub const NAME: &str = "profile";

    /// The stored profile, or a new one. A profile that can't be read is set aside.
    pub fn load(store: &mut Store) -> Self {
        store.open(Self::NAME, read_fields).unwrap_or_default()
    }

    /// Changes the profile as it is stored now, so that no tab writes back an old copy.
    pub fn update<T>(store: &mut Store, change: impl FnOnce(&mut Self) -> T) -> T {
        let mut profile = Self::load(store);
        let outcome = change(&mut profile);
        store.put_json(Self::NAME, &profile);
        outcome
    }

    /// Takes `other`'s settings if none have been changed here, and its choices where there are none.
    pub(crate) fn adopt_preferences(&mut self, other: &Self) {
        if self.settings() == Settings::default() {
            self.settings = other.settings.clone();
        }
        for (mode, choices) in &other.choices {
            self.choices.entry(mode.clone()).or_insert_with(|| choices.clone());
        }
    }

    pub fn settings(&self) -> Settings {
        self.settings.read()
    }

    pub fn remember_settings(&mut self, settings: Settings) {
        self.settings = StoredOptions::of(&settings);
    }

    pub fn choices<O: Options>(&self, mode: &str) -> O {
        self.choices.get(mode).map(StoredOptions::read).unwrap_or_default()
    }

    pub fn remember_choices(&mut self, mode: &str, choices: &impl Options) {
        self.choices.insert(mode.to_owned(), StoredOptions::of(choices));
    }
}
