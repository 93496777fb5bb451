//! After Hours: Midnight Table's second deck, in which every seat has a part.

mod report;
mod role;
mod words;

pub use midnight_table::Side;
pub use report::Report;
pub use role::{Power, Role};
pub use words::Names;
