//! A whole run: four rooms, each of two tables and then its host.
//!
//! HP, the deck and the charms carry over. Before each table the player picks a route, and after it
//! a card and the route's prize. At 0 HP the run ends.

mod choices;
mod chronicle;
mod game;
pub(crate) mod offers;
mod state;

pub use chronicle::{Blow, Chronicle, Memory, Visit};
pub use offers::{Guest, Prize, Route};
pub use state::{LongNight, Phase, View};
