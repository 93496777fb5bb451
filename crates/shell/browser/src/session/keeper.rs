//! Where the match on screen is stored.

use game_core::{Game, Options};
use shell_model::{Judge, Place, Save, SaveSlot, StoredOptions, Superseded};

use crate::booking::OnChange;
use crate::browser;
use crate::storage::Keep;

pub(crate) enum Keeper<G: Game> {
    Slot(Keep, SaveSlot),
    /// The page that booked the table.
    Booker(OnChange<G>),
}

impl<G: Game> Keeper<G> {
    pub(crate) fn claim(keep: Keep, slot: &str) -> Self {
        Self::Slot(keep, keep.with(|store| SaveSlot::claim(store, slot)))
    }

    pub(super) fn store<L: Options, N: Options>(
        &mut self,
        save: &Save<G, L, N>,
    ) -> Result<(), Superseded> {
        match self {
            Self::Slot(keep, slot) => keep.with(|store| slot.write(store, save)),
            Self::Booker(on_change) => {
                let place = Place { shown: save.shown, notes: StoredOptions::of(&save.notes) };
                on_change(save.played.record(), place);
                Ok(())
            }
        }
    }

    pub(super) fn check(&self) -> Result<(), Superseded> {
        match self {
            Self::Slot(keep, slot) => keep.with(|store| slot.check(store)),
            Self::Booker(_) => Ok(()),
        }
    }

    /// Counts the match, and leaves it with the tab, so that a reload comes back to its ending.
    pub(super) fn finish<L: Options, N: Options>(
        &mut self,
        save: &Save<G, L, N>,
        judge: Judge<G>,
    ) -> Result<(), Superseded> {
        if let Self::Slot(Keep::Browser, slot) = self {
            Keep::Browser.with(|store| slot.finish(store, save, judge, browser::unix_ms()))?;
            *self = Self::claim(Keep::Tab, G::MODE);
        }
        self.store(save)
    }
}
