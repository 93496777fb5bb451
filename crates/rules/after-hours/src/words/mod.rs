//! English for what happens, shared by the page and by transcripts.

mod facts;
mod line;
mod narrator;
mod notebook;
mod report;
mod script;
mod secrets;
mod speech;
mod transcript;

pub use line::{Line, LineKind};
pub use narrator::Narrator;
