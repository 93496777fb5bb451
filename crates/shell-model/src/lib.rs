//! What the page's shell knows without a browser: addresses and links, settings, saved matches and
//! the record of play. The page supplies a [`Storage`] and a clock; everything here is testable
//! on the host.

mod address;
mod choices;
mod history;
mod json;
mod link;
mod profile;
mod save;
mod settings;
mod stored_options;
mod vault;

pub use address::Address;
pub use choices::Choices;
pub use history::{Finished, Grouping, History, Tally};
pub use link::{Deal, Preset, daily_seed, share_address};
pub use profile::Profile;
pub use save::{Save, SaveSlot, Superseded};
pub use settings::{Motion, Pace, Settings};
pub use stored_options::StoredOptions;
pub use vault::{SetAside, Storage, Vault};
