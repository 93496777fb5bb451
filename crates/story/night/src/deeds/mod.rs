//! What the player did to each seat, read from a Mafia table's record.
//!
//! Each deck tells its events to one [`Account`](account::Account), which knows what makes a deed.

mod account;
mod decks;

pub(crate) use self::decks::{after_hours, standard};
