//! The page of The Late Mr Morrow: its scenes, the house between chapters and the front page. A
//! chapter's table is another mode's page, which this one books through the shell.
//!
//! [`model`] decides what is shown, and is tested on the host. The components only draw it.

pub mod model;
#[cfg(target_arch = "wasm32")]
mod ui;

#[cfg(target_arch = "wasm32")]
pub use ui::StoryPage;
