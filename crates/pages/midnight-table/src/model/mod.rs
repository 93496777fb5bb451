//! What the page decides, as plain functions of a [`Screen`]. None of it needs a browser.

pub mod achievements;

pub mod draft;
pub mod ending;
pub mod felt;
pub mod guide;
pub use mafia_table::{display, notes};
pub mod panels;
pub mod pauses;
pub mod prompt;
pub mod review;
mod screen;
pub mod seats;
mod story;
pub mod tips;

pub use screen::{Act, Plot, Screen, Selection, Showing, Topic, Turn};
pub use story::Story;

use game_core::Seat;
use midnight_table::words::Blanks;

/// Fills a wording such as "{T} {was} saved." for `seat`, who may be the player.
fn about(seat: Seat, wording: &str) -> String {
    Blanks::about(seat).fill(wording)
}
