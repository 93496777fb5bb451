//! The page of Midnight Table's standard deck.
//!
//! [`model`] decides what the table shows, and needs no browser. `ui` adds the deck's own dialogs.

pub mod model;
#[cfg(target_arch = "wasm32")]
mod ui;

#[cfg(target_arch = "wasm32")]
pub use ui::MidnightPage;
