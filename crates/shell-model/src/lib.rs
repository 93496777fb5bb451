//! What the page's shell decides without a browser: addresses and links, settings, saved matches,
//! the order in which a match is shown, and the record of play. The page supplies a [`Storage`]
//! and a clock; everything here is tested on the host.

mod address;
mod choices;
mod day;
mod history;
mod keys;
mod last_mode;
mod link;
mod play_state;
mod playback;
mod profile;
mod save;
mod save_slot;
mod settings;
mod store;
mod stored_options;

pub use address::Address;
pub use choices::Choices;
pub use day::Day;
pub use history::{Finished, Grouping, History, Tally};
pub use keys::shortcut_key;
pub use last_mode::LastMode;
pub use link::{Deal, Preset, share_address};
pub use play_state::{PlayState, Speed, Status};
pub use playback::{Next, Playback};
pub use profile::Profile;
pub use save::Save;
pub use save_slot::{SaveSlot, Superseded};
pub use settings::{Motion, Pace, Settings};
pub use store::{SetAside, Storage, Store};
pub use stored_options::StoredOptions;
