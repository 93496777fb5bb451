//! The Late Mr Morrow: one night of twelve [`Chapter`]s, each a scene, a real table and a scene.
//!
//! A [`Night`] is a [`game_core::Game`] for the player and the [`HOUSE`], who deals and moves the
//! rivals. Its [`Table`] is an ordinary match of another game. Deals are chosen by a [`Rehearsal`]
//! and then named in a move, so a stored night replays with no search and no bot.
//!
//! Every word is in `script.txt`. Its conditions are answered by the night's memory.

mod action;
mod bot;
mod chapter;
mod deed;
mod deeds;
mod ending;
mod flag;
mod flow;
mod front_page;
mod game;
mod line;
mod memory;
mod night;
mod notebook;
mod reading;
mod regard;
mod rehearsal;
mod script;
mod seek;
mod setup;
mod standing;
mod tables;
#[cfg(test)]
mod tests;
mod transcript;
mod view;

pub use action::{Event, HOUSE, Move, Play, Refusal};
pub use chapter::{Chapter, Floor, Mode};
pub use deed::Deed;
pub use ending::{Ending, has_finished};
pub use flag::Flag;
pub use front_page::{FrontPage, Item, Quote};
pub use line::{Gift, Line};
pub use night::Night;
pub use notebook::Heard;
pub use rehearsal::{Audition, Rehearsal, Search};
pub use script::{Backdrop, Mood, Voice, billing_of};
pub use seek::seek;
pub use setup::{Mornings, Setup};
pub use standing::{Reason, Standing};
pub use tables::{Staged, Table};
pub use view::{Choice, Keepsake, Scene, Stage, View};
