//! Reading and writing the place where a sitting is saved.

use game_core::{Bot, Game, Options};

use crate::outcome::{Judge, Outcome};
use crate::playback::Playback;
use crate::save::Save;
use crate::store::{Store, parse_versioned};
use crate::unfinished::Unfinished;

/// Another tab has written the slot since this one last did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Superseded;

/// One tab's hold on a slot. It writes only over the text that it last saw, so a tab that has
/// fallen behind can't undo another's moves.
#[derive(Clone, Debug)]
pub struct SaveSlot {
    name: String,
    last_seen: Option<String>,
}

impl SaveSlot {
    /// The match in the slot `name`. A save that can't be read is set aside.
    pub fn open<G: Game, L: Options, N: Options>(
        store: &mut Store,
        name: &str,
    ) -> Option<Save<G, L, N>> {
        store.open(name, Save::read)
    }

    /// The slot `name`, to be written over whatever it holds now.
    pub fn claim(store: &Store, name: &str) -> Self {
        Self { name: name.to_owned(), last_seen: store.get(name) }
    }

    pub fn check(&self, store: &Store) -> Result<(), Superseded> {
        if store.get(&self.name) == self.last_seen { Ok(()) } else { Err(Superseded) }
    }

    pub fn write<G: Game, L: Options, N: Options>(
        &mut self,
        store: &mut Store,
        save: &Save<G, L, N>,
    ) -> Result<(), Superseded> {
        self.check(store)?;
        self.last_seen = Some(save.stored().to_text());
        store.put(&self.name, self.last_seen.clone());
        Ok(())
    }

    /// Moves a match that is over into the ledger.
    pub fn finish<G: Game, L: Options, N: Options>(
        &mut self,
        store: &mut Store,
        save: &Save<G, L, N>,
        judge: Judge<G>,
        unix_ms: u64,
    ) -> Result<(), Superseded> {
        self.check(store)?;
        Outcome::of(save, judge).enter(store, &self.name, unix_ms);
        self.last_seen = None;
        Ok(())
    }
}

/// Brings back a mode's set-aside saves that can be read now, and gives those from before format 3
/// their own slot and what follows "Resume".
pub fn tidy_saves<G: Bot, L: Options, N: Options>(store: &mut Store, how_far: fn(u32) -> String) {
    let rehouse = |store: &mut Store, save: Save<G, L, N>, from: Option<&str>| {
        let slot = Unfinished::slot(G::MODE, save.daily.map(|daily| daily.day));
        let slot = if store.get(&slot).is_none() { &slot } else { from? };
        let mut playback = Playback::open(save).0;
        playback.save.how_far = how_far(playback.shown_round());
        let is_stored = store.put(slot, Some(playback.save.stored().to_text()));
        if let Some(from) = from.filter(|&from| is_stored && from != slot) {
            store.remove(from);
        }
        is_stored.then_some(())
    };
    for Unfinished { slot, how_far, .. } in Unfinished::all(store, G::MODE) {
        if how_far.is_empty()
            && let Some(save) = SaveSlot::open(store, &slot)
        {
            rehouse(store, save, Some(&slot));
        }
    }
    for item in store.set_aside().iter().filter(|item| item.is_of(G::MODE)) {
        let Ok(save) = parse_versioned(&item.text).and_then(|json| Save::read(&json)) else {
            continue;
        };
        if store.ledger().has_ended(&save.id) || rehouse(store, save, None).is_some() {
            store.discard(item);
        } else {
            store.explain(item, "another is under way in its place");
        }
    }
}
