//! The run in words: card text, advice, log lines, rivals' voices and transcripts.

mod advice;
mod narration;
mod scripts;
mod text;
mod transcript;
mod voice;

pub use narration::{Icon, Line, narrate};
pub(crate) use transcript::transcript;
pub use voice::{Remark, RemarkKind, voice};

pub(crate) fn times(count: u32) -> String {
    match count {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{count} times"),
    }
}

/// `A`, `A and B`, or `A, B and C`, with `word` for the “and”.
fn list(items: impl IntoIterator<Item = impl ToString>, word: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => format!("{} {word} {last}", most.join(", ")),
        _ => items.concat(),
    }
}
