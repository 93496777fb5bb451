//! What the page decides, as plain functions of a [`Screen`]. None of it needs a browser.

pub mod achievements;
mod direction;
pub mod dossier;
mod ending;
mod felt;
mod look;
pub mod notebook;
mod panels;
mod picker;
mod prompt;
mod screen;
mod seats;
#[cfg(test)]
mod tests;

pub use look::look;
pub use screen::{AfterHoursTable, Screen, Verb};
