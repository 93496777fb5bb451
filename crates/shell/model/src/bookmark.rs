//! What a tab last had on screen, so that a reload comes back to it.

use crate::store::Store;

/// A mode, or the slot of one of its sittings, whose name begins with the mode's.
pub struct Bookmark;

impl Bookmark {
    const NAME: &str = "last-mode";

    pub fn set(tab: &mut Store, slot: &str) {
        tab.put(Self::NAME, Some(slot.to_owned()));
    }

    pub fn clear(tab: &mut Store) {
        tab.remove(Self::NAME);
    }

    /// The slot that the tab last showed, if it is one of `mode`'s.
    pub fn slot(tab: &Store, mode: &str) -> Option<String> {
        tab.get(Self::NAME).filter(|slot| slot.split('/').next() == Some(mode))
    }
}
