//! What the page decides, as plain functions of a [`Screen`]. None of it needs a browser.

pub mod achievements;
mod aims;
pub mod argument;
pub mod board;
pub mod chit;
pub mod contest;
pub mod desk;
mod direction;
pub mod dossier;
mod ending;
mod felt;
pub mod hindsight;
mod lesson;
mod look;
pub mod notebook;
mod panels;
mod picker;
mod primer;
mod prompt;
mod screen;
mod seats;
#[cfg(test)]
mod tests;

pub use look::look;
pub use primer::readings;
pub use screen::{AfterHoursTable, Screen, Verb};
