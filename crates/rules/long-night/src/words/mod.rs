//! The run in words: card text, advice, log lines, rivals' voices and transcripts.

mod advice;
mod narration;
mod text;
mod transcript;
mod voice;

pub use narration::{Icon, Line, narrate};
pub use voice::{Remark, RemarkKind, Voices};
