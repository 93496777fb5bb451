//! The standard deck's screens. They draw what [`crate::model`] decides.

mod argument;
mod help;
mod notebook;
mod page;
mod review;

pub use page::MidnightPage;
