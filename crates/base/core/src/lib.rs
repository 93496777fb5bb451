//! What Nightcap's games share: seats, chance, the [`Game`] and [`Bot`] contracts, a [`Match`] in
//! play and its saved [`Record`].
//!
//! Nothing here touches a browser, a clock, a file or a global generator, so a match plays the same
//! in the page and in the binary.

mod bot;
mod by_seat;
mod chance;
mod document;
mod fields;
mod format;
mod game;
mod load_error;
mod matches;
mod options;
mod record;
mod seat;

pub use bot::{Bot, Level};
pub use by_seat::BySeat;
pub use chance::{Chance, Seed};
pub use document::{Document, check_version, read_json};
pub use fields::read_fields;
pub use format::{FORMAT_VERSION, MAX_FILE_BYTES};
pub use game::{Game, Label};
pub use load_error::LoadError;
pub use matches::{Listener, Match, Transcribe};
pub use options::{BadOption, Options, is_leading_option};
pub use record::{Record, Turn};
pub use seat::{Seat, SeatIter, Seats};
