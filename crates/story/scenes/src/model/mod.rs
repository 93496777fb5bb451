//! What the story's screens say.

pub mod art;
mod booking;
mod credit;
mod dialogue;
mod house;
mod music;
mod notes;
#[cfg(test)]
mod tests;

pub use booking::{at_next_deal, deals, notebook_billing, table_billing};
pub use credit::{ACHIEVEMENTS, setup_after, summary, tally};
pub use dialogue::{Dialogue, Jotting, Token, spoken, tokens};
pub use house::{Progress, Stop, Upcoming, most_telling, pairs_fit, regard_count, stops, tone};
pub use music::piece;
pub use notes::{Arrival, Notes, Screen};
