//! Opening a saved match as far as can be done without knowing its game.

use serde::de::IgnoredAny;
use serde_json::{Deserializer, Map, Value};

use crate::LoadError;
use crate::format::{FORMAT_NAME, FORMAT_VERSION, MAX_FILE_BYTES};
use crate::options::excerpt;

/// JSON that says it is a Nightcap match, in a version that this release reads.
///
/// Letter case never matters, so its keys and the names of its game and deck are in lower case.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    pub(crate) json: Value,
    game: String,
    deck: Option<String>,
}

impl Document {
    /// Opens a file of `size` bytes. Of one that is too large, the start of its text is enough.
    pub fn open_file(text: &str, size: u64) -> Result<Self, LoadError> {
        match size {
            ..=MAX_FILE_BYTES => Self::open(text),
            _ if is_log(text) => Err(LoadError::SeveralMatches),
            _ => Err(LoadError::TooLarge),
        }
    }

    pub fn open(text: &str) -> Result<Self, LoadError> {
        match read_json(text) {
            Ok(json) => Self::from_json(json),
            Err(_) if is_log(text) => Err(LoadError::SeveralMatches),
            Err(cause) => Err(cause),
        }
    }

    /// Takes a record, or anything that holds one under `record`, as saves and `sim` logs do.
    pub fn from_json(json: Value) -> Result<Self, LoadError> {
        let json = match json {
            Value::Array(items) if items.len() > 1 && is_match(items[0].clone()) => {
                return Err(LoadError::SeveralMatches);
            }
            json => find_record(json).ok_or(LoadError::NotNightcap)?,
        };
        check_version(&json)?;
        let game = json["game"].as_str().ok_or(LoadError::Field("game"))?.to_ascii_lowercase();
        let deck = json["setup"]["deck"].as_str().filter(|_| json["version"] != 1);
        Ok(Self { game, deck: deck.map(str::to_ascii_lowercase), json })
    }

    /// The [`crate::Game::ID`] that the document names.
    pub fn game(&self) -> &str {
        &self.game
    }

    /// What the [`crate::Game::MODE`] of its game may be. The first that a reader knows is right.
    pub fn modes(&self) -> impl Iterator<Item = &str> {
        self.deck.as_deref().into_iter().chain([self.game()])
    }

    /// The error for a reader that has no game by that name.
    pub fn unknown_game(&self) -> LoadError {
        LoadError::UnknownGame(excerpt(self.json["game"].as_str().unwrap_or_default()))
    }
}

fn find_record(json: Value) -> Option<Value> {
    let mut json = lower_keys(json);
    let record = if is_record(&json) { json } else { json.get_mut("record")?.take() };
    is_record(&record).then_some(record)
}

fn is_record(json: &Value) -> bool {
    json["format"].as_str().is_some_and(|name| name.eq_ignore_ascii_case(FORMAT_NAME))
}

fn is_match(json: Value) -> bool {
    find_record(json).is_some()
}

/// Whether `text` is a match followed by more JSON, whole or not.
fn is_log(text: &str) -> bool {
    let mut values = Deserializer::from_str(text).into_iter();
    values.next().is_some_and(|first| first.is_ok_and(is_match))
        && text[values.byte_offset()..].trim_start().starts_with('{')
}

/// Whether `text` would be JSON if a word processor had left its quotes alone.
fn needs_straight_quotes(text: &str) -> bool {
    serde_json::from_str::<IgnoredAny>(&text.replace(['“', '”', '„', '‘', '’', '«', '»'], "\""))
        .is_ok()
}

fn lower_keys(json: Value) -> Value {
    match json {
        Value::Array(items) => items.into_iter().map(lower_keys).collect(),
        // Keys come in order, so of two that differ only in case, the lower-case one stays.
        Value::Object(fields) => {
            let lower = |(key, value): (String, _)| (key.to_ascii_lowercase(), lower_keys(value));
            fields.into_iter().map(lower).collect::<Map<_, _>>().into()
        }
        other => other,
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

/// Parses a file's text, and names the usual reasons why it isn't JSON.
pub fn read_json(text: &str) -> Result<Value, LoadError> {
    serde_json::from_str(text.trim()).map_err(|error| match text {
        _ if text.trim().is_empty() => LoadError::Empty,
        // JSON begins with an ASCII character, which UTF-16 pairs with a zero byte.
        _ if text.starts_with("{\0") || text.starts_with("\0{") => LoadError::UnmarkedUtf16,
        _ if needs_straight_quotes(text) => LoadError::CurlyQuotes,
        _ => error.into(),
    })
}
