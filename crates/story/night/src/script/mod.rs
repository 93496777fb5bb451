//! The script, read once from `script.txt`, whose head explains the format.

mod condition;
mod entry;
mod parse;
mod staging;

use std::sync::LazyLock;

use club::Character;

pub(crate) use self::condition::Condition;
pub(crate) use self::entry::{Entry, Kind};
use self::parse::Section;
pub use self::staging::{Backdrop, Mood, Voice};

static SCRIPT: LazyLock<Vec<Section>> = LazyLock::new(|| {
    parse::sections(include_str!("../../script.txt"))
        .unwrap_or_else(|mistake| panic!("script.txt, {mistake}"))
});

/// # Panics
/// If the script has no such section.
pub(crate) fn section(name: &str) -> &'static [Entry] {
    let found = SCRIPT.iter().find(|section| section.name == name);
    &found.unwrap_or_else(|| panic!("script.txt has no “== {name}”")).entries
}

#[cfg(test)]
pub(crate) fn entries() -> impl Iterator<Item = &'static Entry> {
    SCRIPT.iter().flat_map(|section| &section.entries)
}

/// The entries of `== words LIST` that have this key.
pub(crate) fn words<'a>(
    list: &str,
    key: &'a str,
) -> impl Iterator<Item = &'static Entry> + use<'a> {
    let has_key = move |entry: &&Entry| matches!(entry.kind, Kind::Words(own) if own == key);
    section(&format!("words {list}")).iter().filter(has_key)
}

/// Words that have no conditions.
///
/// # Panics
/// If the script lacks them.
pub(crate) fn fixed(list: &str, key: &str) -> &'static str {
    let entry = words(list, key).next();
    entry.unwrap_or_else(|| panic!("script.txt has no “{key}” under “== words {list}”")).text
}

/// What stands before and after the bar in `text`. Without one, the second is empty.
pub(crate) fn halves(text: &str) -> (&str, &str) {
    text.split_once(" | ").unwrap_or((text, ""))
}

/// `text` with each `{blank}` filled.
pub(crate) fn fill(text: &str, blanks: &[(&str, &str)]) -> String {
    let piece = |(index, piece)| match blanks.iter().find(|&&(blank, _)| blank == piece) {
        _ if index % 2 == 0 => piece,
        Some(&(_, words)) => words,
        None => panic!("script.txt: nothing fills {{{piece}}} in “{text}”"),
    };
    text.split(['{', '}']).enumerate().map(piece).collect()
}

/// A speaker's name in a scene, and the few words after it.
pub fn billing_of(who: Character) -> (&'static str, &'static str) {
    words("cast", who.id()).next().map_or((who.name(), who.tagline()), |entry| halves(entry.text))
}
