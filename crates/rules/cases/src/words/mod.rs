//! A case in English. Everything before this is structured, and nothing after it decides.

mod grammar;
mod help;
mod proof;
mod report;
mod story;
mod text;
mod title;

pub use grammar::names;
pub use help::{hint, objection, trial};
pub use proof::{conclusion, proof};
pub use report::{briefing, reading_rule, report, role, rules, true_when, whereabouts};
pub use story::{Testimony, confession, crime, testimony};
pub use text::{puzzle, solution};
pub use title::{costs, grade, heading, share, stars, title};
