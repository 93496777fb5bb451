//! Any [`Options`] in its stored form.

use serde_json::Value;
use table::{BadOption, Options};

use crate::json;

/// A JSON object of text values.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StoredOptions(pub(crate) Value);

impl StoredOptions {
    pub fn of(options: &impl Options) -> Self {
        Self::of_list(options.list())
    }

    fn of_list(list: Vec<(&str, String)>) -> Self {
        Self(json::object(list.into_iter().map(|(name, value)| (name, value.into())).collect()))
    }

    /// Missing names keep their defaults, and unknown ones are passed over.
    pub fn read<O: Options>(&self) -> Result<O, BadOption> {
        let mut options = O::default();
        self.apply(&mut |name, value| options.set(name, value))?;
        Ok(options)
    }

    fn apply(
        &self,
        set: &mut dyn FnMut(&str, &str) -> Result<(), BadOption>,
    ) -> Result<(), BadOption> {
        for (name, value) in self.0.as_object().into_iter().flatten() {
            match set(name, &value.as_str().map_or_else(|| value.to_string(), str::to_owned)) {
                Ok(()) | Err(BadOption::Unknown(_)) => {}
                Err(bad) => return Err(bad),
            }
        }
        Ok(())
    }
}
