//! Cases: deduction puzzles on the first morning of After Hours.
//!
//! In a [`Case`] every seat has claimed a role and made a [`Report`]. Town tell the truth, the Mafia
//! may say anything, and exactly one team fits. A [`Source`] names a case for good, and a [`Search`]
//! finds it. Its proof is a list of [`Step`]s, which [`words`] turns into sentences. An [`Attempt`]
//! is one player's go at it: a [`game_core::Game`] whose moves are marks, hints and answers.
//! A [`Murder`] is a case of fixed suspects who are heard one at a time.

mod action;
mod attempt;
mod bot;
mod case;
mod casebook;
mod clue;
mod date;
mod facts;
mod generator;
mod grade;
mod hint;
mod marks;
mod murder;
mod proof;
mod report;
mod setup;
mod terms;
mod trial;
pub mod words;
mod worlds;

pub use action::{Event, Move, Refusal};
pub use attempt::{Attempt, View};
pub use case::{Answer, Case};
pub use casebook::Number;
pub use clue::{Clash, Clue};
pub use date::Date;
pub use facts::{Facts, Part};
pub use grade::{Grade, Recipe};
pub use hint::{Hint, Lead, Stage};
pub use marks::{Mark, Marks};
pub use murder::Murder;
pub use proof::{Count, Effort, Group, Rule, Step};
pub use report::{Claim, Report};
pub use setup::{Search, Setup, Source};
pub use terms::{MOST_STARS, Terms};
pub use trial::{Objection, Standing, Trial};
