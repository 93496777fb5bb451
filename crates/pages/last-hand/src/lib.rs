//! LAST HAND's page: a canvas scene under an HTML HUD.
//!
//! [`model`] decides what the screen says, with no browser, and `ui` draws it.

pub mod model;
#[cfg(target_arch = "wasm32")]
mod ui;

#[cfg(target_arch = "wasm32")]
pub use ui::LastHandPage;
