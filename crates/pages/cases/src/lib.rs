//! The page of Cases: a casebook to pick from, and a table of suspects to reason about.
//!
//! [`model`] decides what is shown, and is tested on the host. The components only draw it.

pub mod model;
#[cfg(target_arch = "wasm32")]
mod ui;

#[cfg(target_arch = "wasm32")]
pub use ui::CasesPage;
