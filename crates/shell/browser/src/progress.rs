//! What a page's sittings earn.

use crate::{preferences, storage};

pub use crate::preferences::mark_tip_given;

/// Going: use [`preferences::with`] and [`storage::ledger`].
pub struct Former;

impl Former {
    pub fn next_tip<'a>(&self, tips: &'a [shell_model::Tip]) -> Option<&'a shell_model::Tip> {
        preferences::with(|it| it.next_tip(tips))
    }

    pub fn dailies(&self, mode: &str) -> shell_model::Dailies {
        storage::ledger(|it| it.dailies(mode).clone())
    }
}

pub fn with<T>(read: impl FnOnce(&Former) -> T) -> T {
    read(&Former)
}
