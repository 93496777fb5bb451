//! What the page decides, as plain functions of a [`Screen`]. None of it needs a browser.

pub mod achievements;
pub mod contest;
mod direction;
pub mod draft;
pub mod ending;
pub mod felt;
pub mod lesson;
pub mod panels;
pub mod prompt;
pub mod review;
pub mod screen;
pub mod seats;
pub mod tips;

pub use screen::{Act, Answer, Plot, Prompt, Screen, Selection, Standard, Topic};
