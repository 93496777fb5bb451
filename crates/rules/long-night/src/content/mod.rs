//! What a night is made of, as rows over one [`vocabulary`]. Offers index these tables, so their
//! order is part of the saved format.

mod cards;
mod charms;
mod decks;
mod designs;
mod keywords;
mod rivals;
mod rows;
mod scenes;
mod sets;
mod unlocks;
pub(crate) mod vocabulary;
mod wagers;

pub use cards::{NightCard, Upgrade};
pub use charms::{Charm, Charms};
pub use decks::Deck;
pub use designs::{Design, Designs, Unit};
pub use keywords::{Keyword, Keywords, Stamp};
pub(crate) use rivals::Knack;
pub use rivals::{BIG_BLOW, Habit, RIVAL_CARDS, Rival, Room};
pub use scenes::Scene;
pub(crate) use scenes::{Choice, Deal};
pub use sets::Set;
pub use unlocks::Unlock;
pub use wagers::Wager;
pub(crate) use wagers::{Bound, Count};
