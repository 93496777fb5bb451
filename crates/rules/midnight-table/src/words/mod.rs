//! Words for what happens, shared by the page and by transcripts.

mod context;
mod facts;
mod line;
mod narrator;
mod notes;
mod speech;
mod topic;
mod transcript;
mod voice;
mod whispers;

pub(crate) use facts::Fact;
pub use line::{Line, LineKind, Reply};
pub use narrator::Narrator;
