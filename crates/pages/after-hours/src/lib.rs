//! The page of After Hours, built from Midnight Table's kit.
//!
//! [`model`] decides what is shown, and needs no browser. `ui` draws it.

pub mod model;
#[cfg(target_arch = "wasm32")]
mod ui;

#[cfg(target_arch = "wasm32")]
pub use ui::AfterHoursPage;
