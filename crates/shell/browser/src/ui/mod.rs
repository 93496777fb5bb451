//! The components that every page shares. A table gives them its look through the
//! properties that `styles/parts.css` names.

mod after_match;
mod button;
pub(crate) mod challenge;
mod fresh;
mod guide;
mod layer;
mod modal;
mod more_options;
mod notices;
mod overlay;
mod picture;
mod radio;
mod review;
mod settings_panel;
mod setup_extras;
mod share;
mod tips;
mod waiting;

pub use after_match::GoOn;
pub(crate) use after_match::after_match;
pub use button::{Button, IconButton, PRIMARY, QUIET};
pub use fresh::{fresh, later};
pub use guide::Guide;
pub(crate) use guide::story_link;
pub(crate) use layer::Layer;
pub use modal::{Modal, Sheet};
pub use more_options::MoreOptions;
pub use notices::{Notice, Notices, announce, hush};
pub(crate) use overlay::Overlay;
pub use picture::{Icon, Picture};
pub use radio::{Radio, SetupRadio};
pub(crate) use review::review_dialog;
pub use settings_panel::SettingsPanel;
pub use setup_extras::SetupExtras;
pub(crate) use share::CopyLink;
pub use share::{ShareButton, ShareDaily};
pub use tips::Tips;
pub(crate) use waiting::when_loaded_within;
pub use waiting::{not_loaded, when_loaded};
