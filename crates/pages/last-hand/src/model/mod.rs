//! What the page says, as plain functions that need no browser.

pub mod achievements;
pub mod contest;
pub mod ending;
pub mod guide;
pub mod labels;
pub mod looks;
pub mod note;
pub mod preview;
pub mod review;
pub mod selection;
#[cfg(test)]
mod tests;
pub mod tips;
pub mod voices;
