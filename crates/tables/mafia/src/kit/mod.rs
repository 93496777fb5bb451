//! The parts that every screen at Midnight Table is built from, whatever its deck.
//!
//! They take the plain data of [`crate::display`], and nest like this:
//!
//! ```text
//! Room
//!   SetupModal
//!   Table
//!     Bar
//!     Stage:    Threads, Seats, Centre (Caption, Speaker, Unmasking, Digest, DealtCard; FrontRunners)
//!     Sidebar:  RolePanel, ActionPanel (PanelHeading, Count, Answers), RoomPanel, TalkLog
//!     Tools
//!   Ending
//! ```

mod action;
mod bar;
mod centre;
mod ending;
mod layout;
mod log;
mod pictures;
mod role;
mod scene;
mod seats;
mod setup;
pub mod sounds;
mod standing;
mod votes;

pub use action::{
    ActionPanel, AnswerButton, Answers, PanelHeading, enter_is_taken, focus_main_button,
};
pub use bar::{Bar, Pill, Tool, Tools};
pub use centre::{Caption, Centre, Digest, Speaker, Unmasking};
pub use ending::Ending;
pub use layout::{Room, Sidebar, Stage, Table};
pub use log::{Entry, TalkLog};
pub use pictures::{Card, Emblem, Face, portrait_style};
pub use role::{DealtCard, RolePanel};
pub use scene::Light;
pub use seats::{SeatCard, Seats};
pub use setup::{Deck, Goals, Segments, SetupModal};
pub use standing::{FrontRunners, RoomPanel};
pub use votes::{Count, Threads};

pub use crate::display::*;
