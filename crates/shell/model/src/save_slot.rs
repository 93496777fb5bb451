//! The place where each mode keeps its unfinished match.

use game_core::{Bot, Game, Options, Seat};

use crate::save::StoredSave;
use crate::{Day, Finished, Profile, Progress, Save, Store};

/// Another tab has written the slot since this one last did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Superseded;

/// One tab's hold on the place where a mode keeps its unfinished match. It writes only over the
/// text that it last saw, so a tab that has fallen behind can't undo another's moves.
#[derive(Clone, Debug)]
pub struct SaveSlot {
    mode: &'static str,
    last_seen: Option<String>,
}

impl SaveSlot {
    /// The slot and the match in it. A save that can't be read is set aside.
    pub fn open<G: Game, L: Options, N: Options>(
        store: &mut Store,
    ) -> (Self, Option<Save<G, L, N>>) {
        let save = store.open(G::MODE, Save::read);
        (Self::claim(store, G::MODE), save)
    }

    /// The slot of `mode`, to be written over whatever it holds now.
    pub fn claim(store: &Store, mode: &'static str) -> Self {
        Self { mode, last_seen: store.get(mode) }
    }

    /// Readies the slot for a new match. If the player had no moves left in the old one, it is
    /// played out and counted, so that leaving a decided match changes nothing.
    pub fn settle<G: Bot, L: Options, N: Options>(store: &mut Store, unix_ms: u64) {
        let (mut slot, old) = Self::open::<G, L, N>(store);
        let Some(mut old) = old else { return };
        while let Some(seat) =
            old.played.game().to_act().first().filter(|&seat| seat != Seat::PLAYER)
        {
            let action = old.played.bot_move(seat, old.played.record().opponents);
            old.played.play_offered(seat, action, &mut |_, _| {});
        }
        if old.played.is_over() {
            _ = slot.finish(store, &old, unix_ms);
        }
    }

    /// Whether `mode` has a save, which takes no rules to tell.
    pub fn is_taken(store: &Store, mode: &str) -> bool {
        store.get(mode).is_some()
    }

    /// The date of the daily that `mode` has under way, if it has one.
    pub fn daily_in(store: &Store, mode: &str) -> Option<Day> {
        serde_json::from_str::<StoredSave>(&store.get(mode)?).ok()?.day
    }

    /// Empties the slot of `mode`, whatever it holds.
    pub fn clear(store: &mut Store, mode: &str) {
        if Self::is_taken(store, mode) {
            store.put(mode, None);
        }
    }

    pub fn check(&self, store: &Store) -> Result<(), Superseded> {
        if store.get(self.mode) == self.last_seen { Ok(()) } else { Err(Superseded) }
    }

    pub fn write<G: Game, L: Options, N: Options>(
        &mut self,
        store: &mut Store,
        save: &Save<G, L, N>,
    ) -> Result<(), Superseded> {
        self.check(store)?;
        self.put(store, Some(save.to_text()));
        Ok(())
    }

    /// Moves a match that is over into the record of play. One that has already ended elsewhere
    /// leaves no trace, and nor does another go at a daily.
    pub fn finish<G: Game, L: Options, N>(
        &mut self,
        store: &mut Store,
        save: &Save<G, L, N>,
        unix_ms: u64,
    ) -> Result<(), Superseded> {
        self.check(store)?;
        let finished = Finished::of(save, unix_ms);
        let is_listed = Profile::load(store).history.lists(&finished.id);
        if !is_listed && Progress::update(store, |progress| progress.admit(&finished, save.daily)) {
            self.file_away(store, finished, save.played.record().to_compact_text());
        } else {
            self.put(store, None);
        }
        Ok(())
    }

    /// The save goes last: a crash before then leaves a match that won't be counted again.
    fn file_away(&mut self, store: &mut Store, finished: Finished, record: String) {
        store.put(&finished.record_name(), Some(record));
        if let Some(oldest) = Profile::update(store, |profile| profile.history.add(finished)) {
            store.put(&oldest.record_name(), None);
        }
        self.put(store, None);
        store.retry_unstored();
    }

    fn put(&mut self, store: &mut Store, text: Option<String>) {
        store.put(self.mode, text.clone());
        self.last_seen = text;
    }
}
