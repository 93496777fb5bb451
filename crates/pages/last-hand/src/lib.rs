//! LAST HAND's page: a canvas scene under an HTML HUD.
//!
//! [`model`] decides what the screen says and where things go, with no browser. [`kit`] draws cards,
//! figures and effects from plain data, for any page at this table. `ui` puts a match on screen.

pub mod kit;
pub mod model;
#[cfg(target_arch = "wasm32")]
mod ui;

#[cfg(target_arch = "wasm32")]
pub use ui::LastHandPage;
