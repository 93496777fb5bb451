//! The chapters' tables: how each game is set up, judged in rehearsal, and read afterwards.

mod cards;
pub(crate) mod cases;
mod mafia;
mod staged;
mod table;

pub use self::staged::Staged;
pub(crate) use self::staged::{Rehearsed, Seating, Trial};
pub use self::table::Table;
pub(crate) use self::table::{Outcome, TableView};
