//! English for what happens, shared by the page and by transcripts.

mod argument;
mod facts;
mod line;
mod narrator;
mod notebook;
mod report;
mod script;
mod secrets;
mod speech;
mod transcript;
mod voice;
mod whispers;

pub use argument::ArgumentText;
pub use line::{Line, LineKind};
pub use narrator::Narrator;
