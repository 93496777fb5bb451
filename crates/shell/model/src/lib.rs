//! What the page's shell decides without a browser: addresses and links, settings, saved matches,
//! the order in which a match is shown, and the [`Ledger`] of sittings. The page supplies a
//! [`Storage`] and a clock; everything here is tested on the host.

mod achievement;
mod address;
mod backup;
mod billing;
mod bookmark;
mod choices;
mod daily;
mod keys;
mod ledger;
mod link;
mod outcome;
mod place;
mod play_state;
mod playback;
mod preferences;
mod records;
mod save;
mod save_slot;
mod settings;
mod store;
mod stored_options;
mod unfinished;
mod upgrade;
mod utc_day;

pub use achievement::{Achievement, Credit, Trophy};
pub use address::Address;
pub use backup::{BackupError, MAX_BACKUP_BYTES, Restored, back_up, restore};
pub use billing::Billing;
pub use bookmark::Bookmark;
pub use choices::Choices;
pub use daily::{Daily, Go};
pub use keys::shortcut_key;
pub use ledger::Ledger;
pub use ledger::dailies::{Dailies, DailyResult};
pub use ledger::sitting::{End, Sitting};
pub use ledger::totals::{Group, Totals};
pub use link::{Deal, NewMatch, Preset, share_address};
pub use outcome::{Judge, credit_old_matches, is_behind, make_way};
pub use place::Place;
pub use play_state::{PlayState, PlayStatus, Speed};
pub use playback::{Next, Playback};
pub use preferences::{Preferences, Tip};
pub use records::{KeptRecord, latest};
pub use save::Save;
pub use save_slot::{SaveSlot, Superseded, tidy_saves};
pub use settings::{Motion, Music, Pace, Settings};
pub use store::{SetAside, Storage, Store};
pub use stored_options::StoredOptions;
pub use unfinished::Unfinished;
pub use upgrade::{needs_upgrade, upgrade};
pub use utc_day::UtcDay;
