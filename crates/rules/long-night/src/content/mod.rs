//! What a night is made of, as rows of data. Their numbers are in [`crate::numbers`].

mod cards;
mod charms;
mod rivals;

pub use cards::{NightCard, Upgrade};
pub use charms::{Charm, Charms};
pub use rivals::{Habit, RIVAL_CARDS, Rival, Room};
