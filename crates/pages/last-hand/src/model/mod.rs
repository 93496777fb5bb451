//! What the page says and where things go, as plain functions that need no browser.

pub mod achievements;
pub mod ending;
pub mod geometry;
pub mod guide;
pub mod health;
pub mod keys;
pub mod labels;
pub mod layout;
pub mod looks;
pub mod note;
pub mod palette;
pub mod preview;
pub mod review;
pub mod selection;
#[cfg(test)]
mod tests;
pub mod tips;
pub mod voices;
