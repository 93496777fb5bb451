//! The one table that both decks of Midnight Table are played at, and whose parts Cases uses.
//!
//! A page implements [`model::Variant`]: what its screen says, and how each event is staged. That
//! needs no browser. `kit` draws it, takes presses and keys, and plays the events.

pub mod display;
#[cfg(target_arch = "wasm32")]
pub mod kit;
pub mod model;
