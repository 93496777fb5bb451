//! Proofs: the steps by which a person could solve a case.
//!
//! The generator grades cases by their proofs, so any change to which step is found changes the
//! cases that seeds deal.

mod effort;
mod rule;
mod search;
mod trim;

pub use self::effort::Effort;
pub use self::rule::{Count, Group, Rule, Step};
pub(crate) use self::search::Solver;
