//! Any [`Options`] in its stored form.

use game_core::Options;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// A JSON object of text values.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StoredOptions(pub(crate) Value);

impl StoredOptions {
    pub fn of(options: &impl Options) -> Self {
        Self::listing(options.list())
    }

    pub fn listing(options: Vec<(&str, String)>) -> Self {
        let mut object = Map::new();
        for (name, value) in options {
            object.insert(name.to_owned(), value.into());
        }
        Self(object.into())
    }

    /// An option that is missing or bad keeps its default, and costs the player nothing else.
    pub fn read<O: Options>(&self) -> O {
        let mut options = O::default();
        self.for_each(&mut |name, value| _ = options.set(name, value));
        options
    }

    fn for_each(&self, visit: &mut dyn FnMut(&str, &str)) {
        for (name, value) in self.entries() {
            visit(name, &value.as_str().map_or_else(|| value.to_string(), str::to_owned));
        }
    }

    fn entries(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.0.as_object().into_iter().flatten()
    }

    /// Makes the same change that leads from `before` to `after`.
    pub(crate) fn change(&mut self, before: &Self, after: &Self) {
        let mut object = self.0.as_object().cloned().unwrap_or_default();
        object.retain(|name, _| before.0[name] == after.0[name]);
        for (name, value) in after.entries().filter(|&(name, value)| before.0[name] != *value) {
            object.insert(name.clone(), value.clone());
        }
        self.0 = object.into();
    }
}
