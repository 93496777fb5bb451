//! Storage that never stops the game and never overwrites what it couldn't read.

use std::collections::{BTreeMap, BTreeSet};

use game_core::{LoadError, check_version};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::ledger::Ledger;

/// The browser's key-value store. A blocked one holds nothing and refuses every write.
pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Stores `text`, or removes the key if there is none. False if that was refused.
    fn put(&mut self, key: &str, text: Option<&str>) -> bool;
}

impl Storage for BTreeMap<String, String> {
    fn keys(&self) -> Vec<String> {
        self.keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.get(key).cloned()
    }

    fn put(&mut self, key: &str, text: Option<&str>) -> bool {
        match text {
            Some(text) => self.insert(key.to_owned(), text.to_owned()),
            None => self.remove(key),
        };
        true
    }
}

/// Stored text that couldn't be opened, kept for the player to download.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetAside {
    pub cause: String,
    /// What it was, such as `preferences` or a mode's slot.
    pub name: String,
    pub text: String,
}

impl SetAside {
    /// Whether it is a save of `mode`.
    pub(crate) fn is_of(&self, mode: &str) -> bool {
        self.name.split('/').next() == Some(mode)
    }
}

const PREFIX: &str = "nightcap/";
const SET_ASIDE: &str = "set-aside";

/// Nightcap's part of a [`Storage`]. What can't be stored is kept in memory for the visit.
pub struct Store {
    storage: Box<dyn Storage>,
    unstored: Vec<Unstored>,
    write_failed: bool,
    newly_set_aside: Vec<SetAside>,
    /// As it was when last asked for.
    ledger: Ledger,
}

struct Unstored {
    name: String,
    text: Option<String>,
    /// What the storage held instead. Once another tab changes that, this entry is out of date.
    shadows: Option<String>,
    /// The stored text is unreadable and has no copy, so it must not be replaced.
    shields_original: bool,
}

impl Store {
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self {
            storage: Box::new(storage),
            unstored: Vec::new(),
            write_failed: false,
            newly_set_aside: Vec::new(),
            ledger: Ledger::default(),
        }
    }

    /// A store in memory, with these texts by name.
    pub(crate) fn holding(entries: BTreeMap<String, String>) -> Self {
        let mut store = Self::new(BTreeMap::new());
        for (name, text) in entries {
            store.put(&name, Some(text));
        }
        store
    }

    /// The ledger as it is stored now.
    pub fn ledger(&mut self) -> &Ledger {
        let mut ledger = std::mem::take(&mut self.ledger);
        ledger.follow(&|number| self.get(&page_name(number)));
        self.ledger = ledger;
        &self.ledger
    }

    /// Adds lines to the ledger.
    pub(crate) fn enter(&mut self, lines: &[&str]) {
        for (number, text) in self.ledger().pages_with(lines) {
            self.put(&page_name(number), Some(text));
        }
    }

    /// Adds those of `lines` that the ledger lacks, and counts the finished matches that are new.
    pub(crate) fn join(&mut self, lines: &[&str]) -> usize {
        let (new, matches) = self.ledger().news_in(lines);
        if !new.is_empty() {
            self.enter(&new);
        }
        matches
    }

    /// Whether nothing has been stored yet, as on a first visit.
    pub fn is_empty(&self) -> bool {
        self.names_in("").is_empty()
    }

    /// Whether nothing is only in memory.
    pub(crate) fn is_all_stored(&self) -> bool {
        self.unstored.is_empty()
    }

    /// Whether anything has failed to reach the storage during this visit.
    pub fn write_failed(&self) -> bool {
        self.write_failed
    }

    /// What has been set aside since this was last asked.
    pub fn take_newly_set_aside(&mut self) -> Vec<SetAside> {
        std::mem::take(&mut self.newly_set_aside)
    }

    /// All that has been set aside and not discarded.
    pub fn set_aside(&self) -> Vec<SetAside> {
        let Some(text) = self.get(SET_ASIDE) else { return Vec::new() };
        serde_json::from_str(&text).unwrap_or_else(|_| {
            vec![SetAside { name: SET_ASIDE.to_owned(), cause: "it is damaged".to_owned(), text }]
        })
    }

    pub fn discard(&mut self, item: &SetAside) {
        let mut shelf = self.set_aside();
        shelf.retain(|kept| kept != item);
        self.put_shelf(&shelf);
    }

    /// Gives an item a new cause, once the old one no longer holds.
    pub(crate) fn explain(&mut self, item: &SetAside, cause: &str) {
        let mut shelf = self.set_aside();
        if let Some(kept) = shelf.iter_mut().find(|kept| *kept == item && kept.cause != cause) {
            cause.clone_into(&mut kept.cause);
            self.put_shelf(&shelf);
        }
    }

    pub(crate) fn add_set_aside(&mut self, mut items: Vec<SetAside>) {
        let mut shelf = self.set_aside();
        items.retain(|item| shelf.iter().all(|kept| kept.text != item.text));
        if !items.is_empty() {
            shelf.extend(items);
            self.put_shelf(&shelf);
        }
    }

    fn put_shelf(&mut self, shelf: &[SetAside]) -> bool {
        self.put_json(SET_ASIDE, &shelf)
    }

    pub(crate) fn put_json(&mut self, name: &str, entry: &impl Serialize) -> bool {
        self.put(name, Some(serde_json::to_string(entry).expect("an entry is plain data")))
    }

    fn unstored(&self, name: &str) -> Option<&Unstored> {
        let entry = self.unstored.iter().find(|entry| entry.name == name);
        entry.filter(|entry| entry.shadows == self.storage.get(&key(name)))
    }

    pub(crate) fn get(&self, name: &str) -> Option<String> {
        self.unstored(name).map_or_else(|| self.storage.get(&key(name)), |entry| entry.text.clone())
    }

    /// The names of the entries that begin with `folder`, in order.
    pub(crate) fn names_in(&self, folder: &str) -> Vec<String> {
        let keys = self.storage.keys();
        let mut names = BTreeSet::new();
        names.extend(keys.iter().filter_map(|key| key.strip_prefix(PREFIX)));
        for entry in self.unstored.iter().filter_map(|entry| self.unstored(&entry.name)) {
            match entry.text {
                Some(_) => names.insert(&entry.name),
                None => names.remove(entry.name.as_str()),
            };
        }
        names.into_iter().filter(|name| name.starts_with(folder)).map(str::to_owned).collect()
    }

    pub(crate) fn entries(&self) -> BTreeMap<String, String> {
        let mut entries = BTreeMap::new();
        for name in self.names_in("") {
            entries.extend(self.get(&name).map(|text| (name, text)));
        }
        entries
    }

    pub fn remove(&mut self, name: &str) {
        if self.get(name).is_some() {
            self.put(name, None);
        }
    }

    /// False if the text is only in memory.
    pub(crate) fn put(&mut self, name: &str, text: Option<String>) -> bool {
        let shields_original = self.unstored(name).is_some_and(|entry| entry.shields_original);
        let stored = !shields_original && self.storage.put(&key(name), text.as_deref());
        self.unstored.retain(|entry| entry.name != name);
        if !stored {
            self.write_failed = true;
            self.keep_in_memory(name, text, shields_original);
        }
        stored
    }

    fn keep_in_memory(&mut self, name: &str, text: Option<String>, shields_original: bool) {
        let shadows = self.storage.get(&key(name));
        self.unstored.push(Unstored { name: name.to_owned(), text, shadows, shields_original });
    }

    /// Tries again to store what is only in memory, for when room has been made.
    pub(crate) fn retry_unstored(&mut self) {
        for name in self.unstored.iter().map(|entry| entry.name.clone()).collect::<Vec<_>>() {
            self.put(&name, self.get(&name));
        }
    }

    /// Reads a versioned JSON entry. One that can't be read is set aside, which frees its name.
    pub(crate) fn open<T>(
        &mut self,
        name: &str,
        read: impl FnOnce(&Value) -> Result<T, LoadError>,
    ) -> Option<T> {
        let text = self.get(name)?;
        parse_versioned(&text)
            .and_then(|json| read(&json))
            .map_err(|cause| self.shelve(name, text, &cause))
            .ok()
    }

    fn shelve(&mut self, name: &str, text: String, cause: &LoadError) {
        let item = SetAside { name: name.to_owned(), cause: cause.to_string(), text };
        let mut shelf = self.set_aside();
        shelf.push(item.clone());
        self.newly_set_aside.push(item);
        if self.put_shelf(&shelf) {
            self.put(name, None);
        } else {
            self.unstored.retain(|entry| entry.name != name);
            self.keep_in_memory(name, None, true);
        }
    }
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

fn page_name(number: usize) -> String {
    format!("ledger/{number}")
}

pub(crate) fn parse_versioned(text: &str) -> Result<Value, LoadError> {
    let json: Value = text.parse()?;
    check_version(&json).map(|()| json)
}
