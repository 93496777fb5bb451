//! Restoring backups and reading older formats, which few visits need.

use shell::{Fetch, NotLoaded, preferences, storage};
use shell_model::{BackupError, Restored, Store};

use crate::loading::split;

#[derive(Clone, Copy)]
pub(crate) struct Code {
    upgrade: fn(&mut Store),
    pub(crate) restore: fn(&mut Store, &[&str], &str) -> Result<Restored, BackupError>,
}

pub(crate) const CODE: Fetch<Code> =
    split!(backups, Code, Code { upgrade: shell_model::upgrade, restore: shell_model::restore });

/// Brings what an earlier release stored up to date, if there is any.
pub(crate) async fn upgrade() -> Result<(), NotLoaded> {
    if storage::with(|store| shell_model::needs_upgrade(store)) {
        storage::with(CODE().await?.upgrade);
        preferences::reload();
        storage::notify();
    }
    Ok(())
}
