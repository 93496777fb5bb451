//! The cast, who sits where, and the one grammar that all words go through.
//!
//! A [`Roster`] seats each [`Character`]. A [`Viewer`] adds who is reading and who is speaking, and
//! so knows whether a seat is "I", "you" or "Drew". It fills the [`Blanks`] of a template, which
//! may come from a [`Script`], to make a sentence or a [`Line`] of a log. A [`Company`] is the
//! roster of a Mafia table as setup options, with the [`Favour`] in which it holds the player.

mod blanks;
mod cast;
mod company;
mod grammar;
mod idea;
mod line;
mod regard;
mod roster;
mod script;
mod viewer;

pub use blanks::Blanks;
pub use cast::{Character, Temperament};
pub use company::Company;
pub use grammar::{capitalised, count, has_hearer, list, number, sentence, times};
pub use idea::Idea;
pub use line::{Line, Style, Time, When};
pub use regard::{Favour, Regard};
pub use roster::Roster;
pub use script::{Phrasebook, Script};
pub use viewer::Viewer;
