//! What may be said. A reason is a public fact, and the rules refuse one that isn't so.

mod admission;
mod evidence;
mod statement;

pub use admission::STATEMENTS_A_TALK;
pub use evidence::Evidence;
pub use statement::{Reason, Speech, Statement};
