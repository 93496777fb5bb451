//! The shell's own controls and dialogs.

mod after_match;
mod controls;
mod game_dialogs;
mod modal;
mod notices;
mod radio;
mod settings_panel;
mod setup_extras;

pub(crate) use after_match::after_match;
pub(super) use after_match::review_dialog;
pub(crate) use controls::{button, capitalized, icon_button};
pub(super) use game_dialogs::game_dialogs;
pub(super) use modal::Layer;
pub(crate) use modal::{Modal, sheet};
pub(crate) use notices::{Notice, announce, hush, notices};
pub(crate) use radio::{Choose, radio};
pub(crate) use settings_panel::settings_panel;
pub(crate) use setup_extras::setup_extras;
