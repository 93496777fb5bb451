//! Opening a saved match as far as can be done without knowing its game.

use serde_json::{Map, Value};

use crate::options::excerpt;
use crate::{BadOption, Level, Seed};

pub(crate) const FORMAT_NAME: &str = "nightcap";
/// The version of the record that this release writes, and the newest that it reads.
pub const FORMAT_VERSION: u64 = 1;
/// The largest file that is opened. A long match takes about 10 KB.
pub const MAX_FILE_BYTES: u64 = 2_000_000;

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
    #[error("it is JSON, but not a Nightcap match")]
    NotNightcap,
    #[error("it is from a newer Nightcap (format {0}; this one reads up to {FORMAT_VERSION})")]
    Newer(u64),
    #[error("it is a match of an unknown game, “{0}”")]
    UnknownGame(String),
    #[error("its “{0}” is missing or damaged")]
    Field(&'static str),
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

/// JSON that says it is a Nightcap match, in a version that this release reads.
#[derive(Clone, Debug, PartialEq)]
pub struct Document(Value);

impl Document {
    /// Opens a file's bytes, in UTF-8 or UTF-16, with or without a byte-order mark.
    pub fn open(bytes: &[u8]) -> Result<Self, LoadError> {
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(LoadError::TooLarge);
        }
        match decode(bytes).trim_start_matches('\u{feff}').trim_end() {
            "" => Err(LoadError::Empty),
            text => Self::from_json(serde_json::from_str(text)?),
        }
    }

    /// Takes a record, or anything that holds one under `record`, as saves and `sim` logs do.
    pub fn from_json(mut json: Value) -> Result<Self, LoadError> {
        if json["format"] != FORMAT_NAME
            && let Some(inner) = json.get_mut("record")
        {
            json = inner.take();
        }
        if json["format"] != FORMAT_NAME {
            return Err(LoadError::NotNightcap);
        }
        check_version(&json)?;
        if json["game"].is_string() { Ok(Self(json)) } else { Err(LoadError::Field("game")) }
    }

    /// The [`crate::Game::ID`] that the document names.
    pub fn game(&self) -> &str {
        self.0["game"].as_str().unwrap_or_default()
    }

    /// The error for a reader that has no game by that name.
    pub fn unknown_game(&self) -> LoadError {
        LoadError::UnknownGame(excerpt(self.game()))
    }

    pub(crate) fn setup(&self) -> Result<&Map<String, Value>, LoadError> {
        let setup = self.0["setup"].as_object().filter(|setup| setup.contains_key("players"));
        setup.ok_or(LoadError::Field("setup"))
    }

    pub(crate) fn opponents(&self) -> Result<Level, LoadError> {
        self.text("opponents")?.parse().map_err(|_| LoadError::Field("opponents"))
    }

    pub(crate) fn seed(&self) -> Result<Seed, LoadError> {
        /// Above this, a tool that made the seed a number may have rounded it.
        const LARGEST_EXACT: u64 = (1 << 53) - 1;
        match self.0["seed"].as_u64() {
            Some(number @ ..=LARGEST_EXACT) => Ok(Seed(number)),
            _ => Ok(self.text("seed")?.parse()?),
        }
    }

    pub(crate) fn moves(&self) -> Result<&[Value], LoadError> {
        self.0["moves"].as_array().map(Vec::as_slice).ok_or(LoadError::Field("moves"))
    }

    fn text(&self, field: &'static str) -> Result<&str, LoadError> {
        self.0[field].as_str().ok_or(LoadError::Field(field))
    }
}

/// Checks that an object's `version` is one that this release reads.
pub fn check_version(json: &Value) -> Result<(), LoadError> {
    match json["version"].as_u64() {
        None | Some(0) => Err(LoadError::Field("version")),
        Some(1..=FORMAT_VERSION) => Ok(()),
        Some(newer) => Err(LoadError::Newer(newer)),
    }
}

/// A JSON value as a person would type it: a string loses its quotes.
pub(crate) fn plain_text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// JSON begins with an ASCII character, so a zero byte gives away UTF-16 that has no mark.
fn decode(bytes: &[u8]) -> String {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units)
}
