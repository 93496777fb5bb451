//! Shortcuts that work on every keyboard layout.

/// The shortcut that a key stands for, from a keyboard event's `key` and `code`.
///
/// The digit row always gives digits, which AZERTY types only with Shift. A letter outside the
/// Latin alphabet gives the one that its key has on QWERTY.
pub fn shortcut_key(key: &str, code: &str, shifted: bool) -> String {
    match (code.strip_prefix("Digit"), code.strip_prefix("Key")) {
        (Some(digit), _) if !shifted => digit.to_owned(),
        (_, Some(letter)) if !key.is_ascii() => letter.to_ascii_lowercase(),
        _ => key.to_owned(),
    }
}
