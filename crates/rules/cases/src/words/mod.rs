//! A case in English. Everything before this is structured, and nothing after it decides.

mod confession;
mod grammar;
mod help;
mod proof;
mod report;
mod text;
mod title;

pub use confession::confession;
pub use help::{hint, objection, trial};
pub use proof::{conclusion, proof};
pub use report::{briefing, reading_rule, report, role, true_when, whereabouts};
pub(crate) use text::transcript;
pub use text::{puzzle, solution};
pub use title::{costs, grade, heading, share, stars, title};

use game_core::Seats;

use crate::Case;

/// "Avery, Blair and Drew"
pub fn names(case: &Case, seats: Seats) -> String {
    grammar::list(seats.iter().map(|seat| case.name(seat)), "and")
}
