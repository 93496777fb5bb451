//! The screens. They draw what [`crate::model`] decides.

mod board;
mod chit;
mod deck_editor;
mod fittings;
mod help;
mod notebook;
mod page;
mod review;
mod setup;

pub use page::AfterHoursPage;
