//! What a deck decides for the table, and what the table decides for every deck.

mod beat;
pub mod contest;
mod keys;
mod notes;
mod prompt;
mod screen;
mod tableau;

pub use beat::{Ballots, Beat, Cue, Showing};
pub use keys::Key;
pub use notes::{Mark, Notes, RoleCard};
pub use prompt::{Answer, Prompt};
pub use screen::{Act, Gesture, Screen, Selection, Transcript, Variant, Wait};
pub use tableau::{Direction, Tableau};
