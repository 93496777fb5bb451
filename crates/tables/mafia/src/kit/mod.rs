//! The parts that every screen at Midnight Table is built from, whatever its deck.
//!
//! ```text
//! Room
//!   SetupModal
//!   MatchTable, which a Hud drives
//!     Bar
//!     Stage:    Threads, Centre, Seats
//!     sidebar:  RolePanel, ActionPanel, TalkLog, RoomPanel
//!     Ending
//! ```

mod action;
mod bar;
mod centre;
mod ending;
mod hud;
mod layout;
mod log;
mod pictures;
mod presenter;
mod role;
mod scene;
mod seats;
mod setup;
pub mod sounds;
mod table;
mod votes;

pub use bar::Tool;
pub use hud::Hud;
pub use layout::{Room, Stage, room};
pub use pictures::{Card, Emblem, Face, FaceAt, Fan, portrait_style, seating};
pub use role::RoleList;
pub use scene::{Light, PainterCode};
pub use seats::feelings;
pub use setup::{Goals, Marquee, SetupModal};
pub use table::{Fittings, MatchTable};
pub use votes::{Count, voters};

pub use crate::display::*;
