//! The screens. They draw what [`crate::model`] decides.

mod deck_editor;
mod dossier;
mod help;
mod notebook;
mod page;
mod review;
mod setup;

pub use page::AfterHoursPage;
