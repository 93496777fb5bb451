//! Reading and writing stored JSON by hand, since derived code would add kilobytes to the page.

use serde_json::{Map, Value};
use table::LoadError;

pub(crate) fn object(fields: Vec<(&str, Value)>) -> Value {
    let mut object = Map::new();
    for (name, value) in fields {
        object.insert(name.to_owned(), value);
    }
    Value::Object(object)
}

pub(crate) fn text(json: &Value, field: &'static str) -> Result<String, LoadError> {
    json[field].as_str().map(str::to_owned).ok_or(LoadError::Field(field))
}

pub(crate) fn number<N: TryFrom<u64>>(json: &Value, field: &'static str) -> Result<N, LoadError> {
    json[field].as_u64().and_then(|number| number.try_into().ok()).ok_or(LoadError::Field(field))
}

pub(crate) fn list<T>(
    json: &Value,
    field: &'static str,
    read: fn(&Value) -> Result<T, LoadError>,
) -> Result<Vec<T>, LoadError> {
    let mut items = Vec::new();
    for item in json[field].as_array().ok_or(LoadError::Field(field))? {
        items.push(read(item)?);
    }
    Ok(items)
}
