//! The name that a player puts on a challenge.

/// In characters.
pub const LONGEST_NAME: usize = 24;

/// One short line, with nothing that could hide or turn round the words beside it.
pub fn tidy_name(name: &str) -> String {
    let shown = name.chars().filter(|&it| it.is_whitespace() || !steers_text(it));
    let shown: String = shown.collect();
    let line = shown.split_whitespace().collect::<Vec<_>>().join(" ");
    line.chars().take(LONGEST_NAME).collect::<String>().trim_end().to_owned()
}

/// The two joiners are let through, since Persian and emoji are spelled with them.
fn steers_text(character: char) -> bool {
    character.is_control()
        || matches!(character,
            '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{fff9}'..='\u{fffb}')
}

/// What the sender is called, as a sentence begins.
pub fn called(name: &str) -> &str {
    if name.is_empty() { "A friend" } else { name }
}

/// The same, within a sentence.
pub fn called_within(name: &str) -> &str {
    if name.is_empty() { "your friend" } else { name }
}
