//! The panels that stand in front of the table.

mod ending;
mod help;
mod notebook;
mod setup;

pub(super) use ending::ending;
pub(super) use help::help;
pub(super) use notebook::notebook;
pub(super) use setup::setup;
