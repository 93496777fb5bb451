//! What the page shows and offers, tested by playing it without a browser.

mod endings;
mod felt;
mod learning;
mod lessons;
mod player;
mod secrets;
mod talk;
