//! What any page at this table can draw and play. It takes plain data, and knows nothing of a match.

#[cfg(target_arch = "wasm32")]
mod canvas;
#[cfg(target_arch = "wasm32")]
mod card;
#[cfg(target_arch = "wasm32")]
mod effects;
#[cfg(target_arch = "wasm32")]
mod pieces;
#[cfg(target_arch = "wasm32")]
mod scene;
#[cfg(target_arch = "wasm32")]
pub mod sound;

#[cfg(target_arch = "wasm32")]
pub use self::{
    card::CardFace,
    effects::{Effects, EffectsCanvas, FLIGHT_MS, IMPACT_MS, KILLING_FLIGHT_MS, Visual},
    pieces::{Glyph, HpBar, Plate, Portrait, Star},
    scene::{Figure, Gesture, Scene, SceneCanvas, Shot, Subject},
};
pub use crate::model::geometry::{Mark, Point};
pub use crate::model::health::{Health, Span};
pub use crate::model::looks::Room;
pub use crate::model::palette;
