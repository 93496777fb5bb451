//! Reading stored JSON into a derived type, with errors that a player can act on.

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::{Error, Segment};

use crate::LoadError;
use crate::options::excerpt;

/// Reads `json` as a `T`, or names the field that is missing or damaged.
pub fn read_fields<T: DeserializeOwned>(json: &Value) -> Result<T, LoadError> {
    serde_path_to_error::deserialize(json).map_err(|error| LoadError::Damaged(field_of(&error)))
}

fn field_of(error: &Error<serde_json::Error>) -> String {
    // A missing field has no place in the path, so serde names it only in its message.
    let message = error.inner().to_string();
    let missing = message.strip_prefix("missing field `").and_then(|rest| rest.split('`').next());
    let damaged = error.path().iter().rev().find_map(|segment| match segment {
        Segment::Map { key } => Some(key.as_str()),
        Segment::Seq { .. } | Segment::Enum { .. } | Segment::Unknown => None,
    });
    excerpt(missing.or(damaged).unwrap_or("content"))
}
