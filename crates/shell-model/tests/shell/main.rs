//! The shell's promises, checked with both real games on a storage that the tests control.

mod browser;
mod format_v1;
mod history;
mod links;
mod saves;
