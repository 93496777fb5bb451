//! English for what happens, shared by the page and by transcripts.

mod facts;
mod line;
mod names;
mod narrator;
mod notebook;
mod report;
mod secrets;
mod speech;
mod transcript;

pub use line::{Line, LineKind};
pub use names::Names;
pub use narrator::Narrator;
pub(crate) use transcript::transcript;
