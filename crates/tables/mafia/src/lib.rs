//! What Midnight Table, After Hours and Cases share on screen.

pub mod display;
#[cfg(target_arch = "wasm32")]
pub mod kit;
pub mod notes;
