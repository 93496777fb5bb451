//! A stand-in for a browser's storage, which several tabs can share.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use game_core::{Bot, Game, Level, Match, Seed};
use shell_model::{Save, SaveSlot, Storage, Store};

pub type PlainSave<G> = Save<G, (), ()>;

#[derive(Clone, Default)]
pub struct Browser(Rc<RefCell<Contents>>);

#[derive(Default)]
struct Contents {
    entries: BTreeMap<String, String>,
    /// Refuses new keys, but would let an existing one be replaced or removed.
    full: bool,
}

impl Browser {
    pub fn holding(key: &str, text: &str) -> Self {
        let mut browser = Self::default();
        browser.put(key, Some(text));
        browser
    }

    pub fn set_full(&self, full: bool) {
        self.0.borrow_mut().full = full;
    }

    pub fn entries(&self) -> BTreeMap<String, String> {
        self.0.borrow().entries.clone()
    }

    pub fn tab(&self) -> Store {
        Store::new(self.clone())
    }
}

impl Storage for Browser {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().entries.get(key).cloned()
    }

    fn put(&mut self, key: &str, text: Option<&str>) -> bool {
        let mut contents = self.0.borrow_mut();
        match text {
            Some(_) if contents.full && !contents.entries.contains_key(key) => return false,
            Some(text) => contents.entries.insert(key.to_owned(), text.to_owned()),
            None => contents.entries.remove(key),
        };
        true
    }
}

pub fn open<G: Game>(tab: &mut Store) -> (SaveSlot, Option<PlainSave<G>>) {
    SaveSlot::open(tab)
}

/// A Casual match, played until `last_round` is over.
pub fn played<G: Bot>(seed: u64, last_round: u32) -> PlainSave<G> {
    let mut played = Match::deal(G::Setup::default(), Level::Casual, Seed(seed), &mut |_, _| {});
    played.play_out(|_| Level::Casual, last_round, &mut |_, _| {});
    Save {
        id: seed.to_string(),
        played,
        shown: 3,
        daily: None,
        guided: false,
        pace: None,
        looks: (),
        notes: (),
    }
}

/// Plays a match to its end and counts it, as ended at the time `seed`.
pub fn finish<G: Bot>(tab: &mut Store, seed: u64) {
    open::<G>(tab).0.finish(tab, &played::<G>(seed, u32::MAX), seed).unwrap();
}
