//! The causes for which a file or a stored entry is refused.

use crate::{BadOption, FORMAT_VERSION, MAX_FILE_BYTES};

/// Why a saved match can't be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    #[error("it is larger than the limit of {} MB", MAX_FILE_BYTES / 1_000_000)]
    TooLarge,
    #[error("it is empty")]
    Empty,
    #[error("it is cut off before its end")]
    CutOff,
    #[error("it is not valid JSON ({0})")]
    NotJson(String),
    #[error("it has curly quotes where JSON needs straight ones: save it from a plain text editor")]
    CurlyQuotes,
    #[error("it is UTF-16 without a byte-order mark: save it as UTF-8")]
    UnmarkedUtf16,
    #[error("it holds several matches: keep just one, as `head -n 1` does with a log")]
    SeveralMatches,
    #[error("it is JSON, but not a Nightcap match")]
    NotNightcap,
    #[error("it is from a newer Nightcap (format {0}; this one reads up to {FORMAT_VERSION})")]
    Newer(u64),
    #[error("it is a match of an unknown game, “{0}”")]
    UnknownGame(String),
    #[error("its “{0}” is missing or damaged")]
    Field(&'static str),
    /// Like [`LoadError::Field`], for what is stored around a record.
    #[error("its “{0}” is missing or damaged")]
    Damaged(String),
    #[error("its seed has no quotes, and a number that large may have been rounded")]
    UnquotedSeed,
    #[error(transparent)]
    Option(#[from] BadOption),
    #[error("move {number} is wrong: {cause}")]
    BadMove { number: usize, cause: String },
}

impl From<serde_json::Error> for LoadError {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() { Self::CutOff } else { Self::NotJson(error.to_string()) }
    }
}
