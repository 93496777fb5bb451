//! The components that every page shares. A table gives them its look through the
//! properties that `styles/parts.css` names.

mod after_match;
mod button;
mod fresh;
mod guide;
mod layer;
mod modal;
mod more_options;
mod notices;
mod picture;
mod radio;
mod settings_panel;
mod setup_extras;
mod share;
mod tips;
mod waiting;

pub(crate) use after_match::review_dialog;
pub use after_match::{AfterMatch, GoOn};
pub use button::{Button, IconButton, PRIMARY, QUIET};
pub use fresh::fresh;
pub use guide::Guide;
pub(crate) use guide::story_link;
pub(crate) use layer::Layer;
pub use modal::{Modal, Sheet};
pub use more_options::MoreOptions;
pub use notices::{Notice, Notices, announce, hush};
pub use picture::{Icon, Picture};
pub use radio::{Radio, SetupRadio};
pub use settings_panel::SettingsPanel;
pub use setup_extras::SetupExtras;
pub use share::{ShareButton, ShareDaily};
pub use tips::Tips;
pub use waiting::{not_loaded, when_loaded};
