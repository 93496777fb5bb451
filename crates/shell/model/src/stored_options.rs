//! Any [`Options`] in its stored form.

use game_core::Options;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A JSON object of text values.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StoredOptions(Value);

impl StoredOptions {
    pub fn of(options: &impl Options) -> Self {
        Self(options.list().into_iter().collect())
    }

    /// An option that is missing or bad keeps its default, and costs the player nothing else.
    pub fn read<O: Options>(&self) -> O {
        let mut options = O::default();
        for (name, value) in self.0.as_object().into_iter().flatten() {
            _ = options.set(name, &value.as_str().map_or_else(|| value.to_string(), str::to_owned));
        }
        options
    }
}
