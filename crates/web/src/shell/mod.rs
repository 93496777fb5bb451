//! What both games stand on: pacing, saving, sound, settings, dialogs and input.

pub(crate) mod art;
pub(crate) mod attention;
pub(crate) mod audio;
pub(crate) mod browser;
pub(crate) mod crash;
mod cursor;
pub(crate) mod frames;
mod host;
pub(crate) mod input;
mod listing;
mod page;
pub(crate) mod router;
mod session;
pub(crate) mod settings;
mod size_watch;
pub(crate) mod storage;
mod ui;

pub(crate) use cursor::Cursor;
pub(crate) use host::Host;
pub(crate) use listing::{Listing, Pitch, Review};
pub(crate) use page::{Page, PageChoices};
pub(crate) use session::{Beat, Session};
pub(crate) use size_watch::SizeWatch;
pub(crate) use ui::*;
