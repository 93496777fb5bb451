//! The Long Night's page. [`model`] decides what each screen says, and `ui` draws it.

pub mod model;
#[cfg(target_arch = "wasm32")]
mod ui;

#[cfg(target_arch = "wasm32")]
pub use ui::LongNightPage;
