//! The cast, who sits where, and the one grammar that all words go through.
//!
//! A [`Roster`] seats each [`Character`]. A [`Viewer`] adds who is reading and who is speaking, and
//! so knows whether a seat is "I", "you" or "Drew". It fills the [`Blanks`] of a template, which
//! may come from a [`Script`], to make a sentence or a [`Line`] of a log.

mod blanks;
mod cast;
mod grammar;
mod idea;
mod line;
mod regard;
mod roster;
mod script;
mod viewer;

pub use blanks::Blanks;
pub use cast::{Character, Temperament};
pub use grammar::{capitalised, count, has_hearer, list, number, sentence, times};
pub use idea::Idea;
pub use line::{Line, Style, Time, When};
pub use regard::Regard;
pub use roster::Roster;
pub use script::{Phrasebook, Script};
pub use viewer::Viewer;
