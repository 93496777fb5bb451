//! What the page decides, as plain functions of the player's view. None of it needs a browser.

pub mod display;
