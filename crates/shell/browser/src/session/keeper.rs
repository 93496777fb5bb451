//! Where the match on screen is stored.

use game_core::{Game, Options};
use shell_model::{Judge, Save, SaveSlot, Superseded};

use crate::browser;
use crate::storage::Keep;

pub(super) struct Keeper {
    keep: Keep,
    slot: SaveSlot,
}

impl Keeper {
    pub(super) fn new(keep: Keep, slot: &str) -> Self {
        Self { keep, slot: keep.with(|store| SaveSlot::claim(store, slot)) }
    }

    pub(super) fn store<G: Game, L: Options, N: Options>(
        &mut self,
        save: &Save<G, L, N>,
    ) -> Result<(), Superseded> {
        self.keep.with(|store| self.slot.write(store, save))
    }

    pub(super) fn check(&self) -> Result<(), Superseded> {
        self.keep.with(|store| self.slot.check(store))
    }

    /// Counts the match, and leaves it with the tab, so that a reload comes back to its ending.
    pub(super) fn finish<G: Game, L: Options, N: Options>(
        &mut self,
        save: &Save<G, L, N>,
        judge: Judge<G>,
    ) -> Result<(), Superseded> {
        if self.keep == Keep::Browser {
            self.keep.with(|store| self.slot.finish(store, save, judge, browser::unix_ms()))?;
            *self = Self::new(Keep::Tab, G::MODE);
        }
        self.store(save)
    }
}
