//! A case in English. Everything before this is structured, and nothing after it decides.

mod grammar;
mod guilt;
mod help;
mod proof;
mod report;
mod story;
mod text;
mod title;

pub use grammar::names;
pub use guilt::{retold, statement};
pub use help::{hint, objection, trial};
pub use proof::{conclusion, proof};
pub use report::{
    briefing, reading_rule, report, role, rules, still_fitting, true_when, whereabouts,
};
pub use story::{Testimony, confession, crime, testimony};
pub use text::{puzzle, solution};
pub use title::{costs, grade, heading, share, stars, title};
