//! LAST HAND: two to four seats play cards at each other until one is left.
//!
//! [`LastHand`] is the whole state and implements [`game_core::Game`] and [`game_core::Bot`]. A seat learns
//! of it only through its [`View`] and the events it has [`Seen`], which [`narrate`] puts in words.

mod action;
mod ai;
mod amount;
mod board;
mod card;
mod effect;
mod event;
mod game;
mod habit;
#[cfg(not(target_family = "wasm"))]
pub mod lab;
mod loadout;
mod personality;
mod preview;
mod review;
mod setup;
#[cfg(test)]
mod tests;
mod view;
mod words;

pub use action::{BadMove, Move, Refusal};
pub use ai::{Hint, Reason, hint, win_chance};
pub use amount::Amount;
pub use card::{Card, Face, HAND_SIZE, Hand};
pub use effect::{Effect, Hit, Sprung};
pub use event::{Event, Seen};
pub use game::LastHand;
pub use habit::Habit;
pub use loadout::MAX_HP;
pub use personality::Personality;
pub use preview::Outcome;
pub use review::{Mistake, Review, Step};
pub use setup::{Players, Rules, Setup, SuddenDeath};
pub use view::{SeatView, View};
pub use words::{CardText, Icon, Line, narrate, rules_summary, viewer};

pub(crate) const MAX_SEATS: usize = 4;

/// A value for each seat, kept small because Experts copy the board to look ahead.
// A named length here trips a bug in rustc's closure captures.
pub type PerSeat<T> = game_core::BySeat<T, 4>;
