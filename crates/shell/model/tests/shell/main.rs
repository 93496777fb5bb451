//! The shell's promises, checked with both real games on a storage that the tests control.

mod backups;
mod browser;
mod format_v1;
mod history;
mod keys;
mod links;
mod playback;
mod progress;
mod saves;
