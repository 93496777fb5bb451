//! Midnight Table's page: an HTML HUD over a 3D table.
//!
//! [`model`] decides what is shown, and needs no browser. `kit` has the parts that draw it, for any
//! deck, and `ui` puts them together for the standard one.

pub mod model;
#[cfg(target_arch = "wasm32")]
mod ui;

#[cfg(target_arch = "wasm32")]
pub use ui::MidnightPage;
