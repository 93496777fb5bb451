//! The shell's promises, checked with both real games on a storage that the tests control.

mod browser;
mod history;
mod links;
mod saves;
