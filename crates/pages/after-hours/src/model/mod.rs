//! What the page decides, as plain functions of a [`Screen`]. None of it needs a browser.

pub mod achievements;
pub mod argument;
pub mod board;
pub mod chit;
pub mod desk;
mod direction;
pub mod dossier;
mod ending;
mod felt;
pub mod hindsight;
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
