//! What the page's shell decides without a browser: addresses and links, settings, saved matches,
//! the order in which a match is shown, and the record of play. The page supplies a [`Storage`]
//! and a clock; everything here is tested on the host.

mod achievement;
mod address;
mod backup;
mod choices;
mod dailies;
mod day;
mod history;
mod keys;
mod last_mode;
mod link;
mod play_state;
mod playback;
mod profile;
mod progress;
mod save;
mod save_slot;
mod settings;
mod store;
mod stored_options;
mod tally_shares;

pub use achievement::{Achievement, Credit, Trophy};
pub use address::Address;
pub use backup::{BackupError, MAX_BACKUP_BYTES, Restored, back_up, restore};
pub use choices::Choices;
pub use dailies::{Dailies, DailyResult};
pub use day::Day;
pub use history::{Finished, Grouping, History, Tally};
pub use keys::shortcut_key;
pub use last_mode::LastMode;
pub use link::{Deal, Preset, Table, share_address};
pub use play_state::{PlayState, Speed, Status};
pub use playback::{Next, Playback};
pub use profile::Profile;
pub use progress::{Progress, Tip};
pub use save::Save;
pub use save_slot::{SaveSlot, Superseded};
pub use settings::{Motion, Pace, Settings};
pub use store::{SetAside, Storage, Store};
pub use stored_options::StoredOptions;
