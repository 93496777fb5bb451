//! What LAST HAND and The Long Night share on screen. It takes plain data, and knows no match.
//!
//! A `Stage` paints the room, the table and the figures on a canvas, where [`Layout`] puts them.
//! `Effects` throws cards between them, and `ui` has the pieces of the HUD.

mod cast;
mod face;
pub mod geometry;
mod health;
pub mod keys;
mod layout;
pub mod palette;
mod room;
#[cfg(test)]
mod tests;

#[cfg(target_arch = "wasm32")]
mod canvas;
#[cfg(target_arch = "wasm32")]
mod effects;
#[cfg(target_arch = "wasm32")]
pub mod sound;
#[cfg(target_arch = "wasm32")]
mod stage;
#[cfg(target_arch = "wasm32")]
pub mod ui;

pub use cast::{Avatar, Likeness};
#[cfg(target_arch = "wasm32")]
pub use effects::{Effects, EffectsCanvas, Visual};
pub use face::Face;
pub use health::Health;
pub use layout::{Layout, Side, Spot};
pub use room::Room;
#[cfg(target_arch = "wasm32")]
pub use stage::{Figure, Gesture, Shot, Stage, StageCanvas, Subject};
