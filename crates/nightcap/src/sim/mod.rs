//! `nightcap sim`: bots play many matches through the real rules, to measure balance and strength.

mod batches;
pub(crate) mod figures;
mod flags;
pub(crate) mod long_night;
mod plan;
mod report;
mod run;
pub(crate) mod story;
mod summary;
mod tally;

pub(crate) use self::flags::Sim;
