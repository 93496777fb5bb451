//! Any [`Options`] in its stored form.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use table::{BadOption, Options};

/// A JSON object of text values.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StoredOptions(pub(crate) Value);

impl StoredOptions {
    pub fn of(options: &impl Options) -> Self {
        Self(options.list().into_iter().collect())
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
