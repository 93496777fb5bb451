//! LAST HAND: two to four seats play cards at each other until one is left.
//!
//! [`LastHand`] is the whole state and implements [`table::Game`] and [`table::Bot`]. A seat learns
//! of it only through its [`View`] and the events it has [`Seen`], which [`narrate`] puts in words.

mod action;
mod ai;
mod board;
mod card;
mod event;
mod game;
#[cfg(not(target_family = "wasm"))]
pub mod lab;
mod personality;
mod review;
mod setup;
#[cfg(test)]
mod tests;
mod view;
mod words;

pub use action::{BadMove, Move, Refusal};
pub use ai::{Hint, Reason, hint, win_chance};
pub use board::{Effect, Hit, MAX_HP, Sprung};
pub use card::{Card, Face, HAND_SIZE, Hand};
pub use event::{Event, Seen};
pub use game::LastHand;
pub use personality::Personality;
pub use review::{Mistake, Review, Step};
pub use setup::{Players, Rules, Setup, SuddenDeath};
pub use view::{SeatView, View};
pub use words::{CardText, Icon, Line, Span, Style, narrate, rules_summary, seat_name};

pub(crate) const MAX_SEATS: usize = 4;

/// A value for each seat, kept small because Experts copy the board to look ahead.
// A named length here trips a bug in rustc's closure captures.
pub type PerSeat<T> = table::BySeat<T, 4>;
