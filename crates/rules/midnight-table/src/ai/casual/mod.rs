//! Casual seats: weighted chance, moved by public pressure, their own role and a hunch.

mod choices;
mod pressure;
mod talk;

pub use choices::Hunch;
pub(super) use choices::{odds, target, vote};
pub(super) use talk::speak;
