//! What may be said. A reason is a public fact, and the rules refuse one that isn't so.

mod admission;
mod evidence;
mod reversal;
mod statement;

pub use admission::STATEMENTS_A_TALK;
pub use evidence::Evidence;
pub(crate) use evidence::bearing;
pub use reversal::{Cause, Reversal};
pub use statement::{Reason, Speech, Statement};
