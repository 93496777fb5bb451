//! Which of the modes at one address to open, when the address names none.

use crate::{SaveSlot, Store};

/// The mode that a tab last had a match of on screen.
pub struct LastMode;

impl LastMode {
    const NAME: &str = "last-mode";

    pub fn set(tab: &mut Store, mode: &str) {
        tab.put(Self::NAME, Some(mode.to_owned()));
    }

    /// Of `modes`, one with a match to go on with, and by preference the tab's last.
    pub fn to_resume<'a>(modes: &[&'a str], tab: &Store, browser: &Store) -> Option<&'a str> {
        let last = tab.get(Self::NAME);
        let has_match = |mode: &&str| [tab, browser].iter().any(|it| SaveSlot::is_taken(it, mode));
        modes.iter().copied().filter(has_match).min_by_key(|&mode| last.as_deref() != Some(mode))
    }
}
