//! Choices made by name, so that links, flags and saves are all checked in one place.

/// A set of named choices, each with a default.
pub trait Options: Clone + Default + PartialEq + Send + Sync + 'static {
    /// What a record, or a link with a seed, means wherever it names no choice. It stays as it
    /// was released, even when the default moves on.
    fn unnamed() -> Self {
        Self::default()
    }

    /// Sets one choice from text, or changes nothing and says what is allowed.
    fn set(&mut self, name: &str, value: &str) -> Result<(), BadOption>;

    /// The choices, as text that [`Options::set`] reads back.
    fn list(&self) -> Vec<(&'static str, String)>;

    /// The values that an option takes, or a fair sample if they are too many to list.
    fn values(_name: &str) -> Vec<String> {
        Vec::new()
    }
}

/// Whether an option decides what the others allow, and so is set before them.
pub fn is_leading_option(name: &str) -> bool {
    matches!(name, "players" | "edition")
}

/// Nothing to choose.
impl Options for () {
    fn set(&mut self, name: &str, _value: &str) -> Result<(), BadOption> {
        Err(BadOption::unknown(name))
    }

    fn list(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadOption {
    #[error("there is no option “{0}”")]
    Unknown(String),
    #[error("{name} can’t be “{value}”: it must be {allowed}")]
    Value { name: &'static str, value: String, allowed: String },
}

impl BadOption {
    pub fn unknown(name: &str) -> Self {
        Self::Unknown(excerpt(name))
    }

    pub fn value(name: &'static str, value: &str, allowed: impl Into<String>) -> Self {
        Self::Value { name, value: excerpt(value), allowed: allowed.into() }
    }

    pub fn yes_or_no(name: &'static str, value: &str) -> Result<bool, Self> {
        position(name, value, &["yes", "no"]).map(|index| index == 0)
    }

    /// Finds the member of `all` that is spelled `value`, in any case.
    pub fn choose<T: Copy>(
        name: &'static str,
        value: &str,
        all: &[T],
        spell: fn(T) -> &'static str,
    ) -> Result<T, Self> {
        let spellings: Vec<_> = all.iter().map(|&member| spell(member)).collect();
        position(name, value, &spellings).map(|index| all[index])
    }
}

fn position(name: &'static str, value: &str, spellings: &[&str]) -> Result<usize, BadOption> {
    spellings.iter().position(|spelling| spelling.eq_ignore_ascii_case(value)).ok_or_else(|| {
        let allowed = match spellings {
            [most @ .., last] if !most.is_empty() => format!("{} or {last}", most.join(", ")),
            _ => spellings.concat(),
        };
        BadOption::value(name, value, allowed)
    })
}

/// Outside text made fit for a message: short, and with nothing that could steer a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    printable(text, 60)
}

pub(crate) fn printable(text: &str, longest: usize) -> String {
    let mut characters = text.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let mut short: String = characters.by_ref().take(longest).collect();
    short.extend(characters.next().map(|_| '…'));
    short
}
