//! A case in English. Everything before this is structured, and nothing after it decides.

mod confession;
mod grammar;
mod help;
mod proof;
mod report;
mod text;
mod title;

pub use confession::confession;
pub use grammar::names;
pub use help::{hint, objection, trial};
pub use proof::{conclusion, proof};
pub use report::{briefing, reading_rule, report, role, true_when, whereabouts};
pub use text::{puzzle, solution};
pub use title::{costs, grade, heading, share, stars, title};
