//! A whole run: four rooms, each of two tables and then its host.
//!
//! The whole kit carries over. Before each table the player picks a route, and after it
//! a card and the route's prize. At 0 HP the run ends.

mod back_room;
mod bar;
mod choices;
mod chronicle;
mod game;
mod offers;
mod prizes;
mod route;
mod state;

pub use back_room::Encounter;
pub use bar::{Item, Ware};
pub use chronicle::{Blow, Chronicle, Memory, Visit};
pub(crate) use offers::Dealer;
pub use route::{Guest, Prize, Route};
pub use state::{LongNight, Phase, View};
