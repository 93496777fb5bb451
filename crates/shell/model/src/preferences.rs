//! What the player has chosen, and what they have been told.

use std::collections::{BTreeMap, BTreeSet};

use game_core::{FORMAT_VERSION, Options, read_fields};
use serde::{Deserialize, Serialize};

use crate::settings::Settings;
use crate::store::Store;
use crate::stored_options::StoredOptions;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    version: u64,
    pub(crate) settings: StoredOptions,
    /// The last setup choices, by mode.
    pub(crate) choices: BTreeMap<String, StoredOptions>,
    pub(crate) tips_given: BTreeSet<String>,
    pub tips_off: bool,
    /// Whether the player has been told that this browser deletes saves.
    pub warned_of_deletion: bool,
    /// What the player last signed a challenge with.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
}

/// A line of help for the first time that something appears.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tip {
    /// It is stored, and shared by all modes, so it begins with its game's name: `last-hand/trap`.
    pub id: String,
    pub text: String,
}

impl Tip {
    pub fn new(id: impl Into<String>, text: impl Into<String>) -> Self {
        Self { id: id.into(), text: text.into() }
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            version: FORMAT_VERSION,
            settings: StoredOptions::of(&Settings::default()),
            choices: BTreeMap::new(),
            tips_given: BTreeSet::new(),
            tips_off: false,
            warned_of_deletion: false,
            name: String::new(),
        }
    }
}

impl Preferences {
    pub const NAME: &str = "preferences";

    /// The stored ones, or the defaults. An entry that can't be read is set aside.
    pub fn load(store: &mut Store) -> Self {
        store.open(Self::NAME, read_fields).unwrap_or_default()
    }

    /// Changes them as they are stored now, so that no tab writes back an old copy.
    pub fn update(store: &mut Store, change: impl FnOnce(&mut Self)) -> Self {
        let before = Self::load(store);
        let mut after = before.clone();
        change(&mut after);
        if after != before {
            store.put_json(Self::NAME, &after);
        }
        after
    }

    /// Takes `other`'s settings if none have been changed here, and its choices and name where
    /// there are none. Its warning was of another browser, so that stays behind.
    pub(crate) fn adopt(&mut self, other: &Self) {
        if self.settings() == Settings::default() && other.settings() != Settings::default() {
            self.settings = other.settings.clone();
        }
        for (mode, choices) in &other.choices {
            self.choices.entry(mode.clone()).or_insert_with(|| choices.clone());
        }
        self.tips_given.extend(other.tips_given.iter().cloned());
        self.tips_off |= other.tips_off;
        if self.name.is_empty() {
            self.name.clone_from(&other.name);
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

    pub fn remember_choices(&mut self, name: &str, choices: &impl Options) {
        self.choices.insert(name.to_owned(), StoredOptions::of(choices));
    }

    /// Remembers only the options that differ, so that the rest of a link erases no choice.
    pub fn remember_change(&mut self, mode: &str, before: &StoredOptions, after: &StoredOptions) {
        if before != after {
            self.choices.entry(mode.to_owned()).or_default().change(before, after);
        }
    }

    /// The first of `tips` that is still to be given.
    pub fn next_tip<'a>(&self, tips: &'a [Tip]) -> Option<&'a Tip> {
        tips.iter().find(|tip| !self.tips_off && !self.has_given(tip))
    }

    pub fn has_given(&self, tip: &Tip) -> bool {
        self.tips_given.contains(&tip.id)
    }

    pub fn mark_tip_given(&mut self, id: &str) {
        self.tips_given.insert(id.to_owned());
    }
}
