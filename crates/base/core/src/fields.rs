//! Reading stored JSON into a derived type, with errors that a player can act on.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::LoadError;
use crate::options::excerpt;

/// Each field that is tried costs another reading, and nothing that is stored has this many.
const MOST_FIELDS: usize = 20;

/// Reads `json` as a `T`, or names the field that is missing or damaged.
pub fn read_fields<T: DeserializeOwned>(json: &Value) -> Result<T, LoadError> {
    T::deserialize(json).map_err(|_| LoadError::Damaged(excerpt(&field_of(json, complaint::<T>))))
}

fn complaint<T: DeserializeOwned>(json: &Value) -> Option<String> {
    T::deserialize(json).err().map(|error| error.to_string())
}

/// serde names a missing field, but not a damaged one. That is the one without which it complains
/// of something else. Following the path while reading would double the size of every reader.
fn field_of(json: &Value, complain: fn(&Value) -> Option<String>) -> String {
    let complaint = complain(json).unwrap_or_default();
    let missing = complaint.strip_prefix("missing field `").and_then(|it| it.split('`').next());
    let is_damaged = |name: &&String| {
        let mut rest = json.clone();
        rest.as_object_mut().map(|fields| fields.remove(*name));
        complain(&rest).as_ref() != Some(&complaint)
    };
    let damaged =
        || json.as_object()?.keys().take(MOST_FIELDS).find(is_damaged).map(String::as_str);
    missing.or_else(damaged).unwrap_or("content").to_owned()
}
