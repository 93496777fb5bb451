//! What every page stands on: the match on screen, saving, sound, settings, dialogs and input.
//!
//! A game implements [`Page`]. It gets a [`Venue`] for its setup screen and a [`Session`] for a
//! match, and builds its screens from the components in [`ui`].
#![cfg(target_arch = "wasm32")]

pub mod art;
pub mod attention;
pub mod audio;
pub mod bandstand;
mod booking;
pub mod browser;
mod challenges;
mod crash;
mod cursor;
mod errands;
mod fetch;
pub mod frames;
mod game_dialogs;
pub mod input;
mod listing;
pub mod music;
mod page;
mod persistence;
pub mod preferences;
pub mod router;
mod screens;
mod session;
pub mod settings;
mod sheet_code;
mod size_watch;
pub mod storage;
mod table_code;
mod today;
mod translation;
pub mod ui;
mod venue;

pub use booking::{Booking, Dealer, OnChange};
pub use challenges::challenger;
pub use cursor::Cursor;
pub use fetch::{Fetch, NotLoaded};
pub use listing::{Listed, Listing};
pub use page::{Page, PageChoices};
pub use screens::Screens;
pub use session::{PendingEvent, Session};
pub use sheet_code::{AfterMatch, Replays, Review, SheetCode};
pub use shell_model::Billing;
pub use size_watch::SizeWatch;
pub use table_code::TableCode;
pub use today::today;
pub use venue::Venue;

/// Sets up what lasts for the whole visit, before anything is mounted.
pub fn install() {
    crash::install();
    attention::install();
    // The guard goes first, so that a swallowed click makes no sound.
    input::install();
    audio::install();
    storage::install();
    preferences::install();
    today::install();
    translation::install();
}
