//! The pieces of the HUD. Most are plain functions from data to a view, which [`live`] keeps up to
//! date: one reactive closure for a whole piece costs far less than one for each attribute.

mod card;
mod finale;
mod focus;
mod hand;
pub(crate) mod large_type;
mod live;
mod pieces;
mod prose;
mod seat;

pub use card::{Print, Sticker};
pub use finale::Finale;
pub use focus::{focus_soon, on_command};
pub(crate) use hand::slot_middle;
pub use hand::{Hand, Slot, focus_slot};
pub use live::live;
pub use pieces::{Choices, OPTION, glyph, icon, log_line, marked, picture, portrait, star};
pub use prose::{entry, help};
pub use seat::{Plate, hp_bar, pinned};
