//! What a night takes over from earlier ones.

use std::collections::BTreeSet;

use club::Character::{self, Avery, Blair, Casey, Drew, Ellis, Finch, Gray, Harper, Indigo, Iris};
use game_core::{BadOption, Options};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// The guest book as the night begins.
    pub book: Mornings,
    /// Whether Vega has shuffled, so that Morrow remembers being murdered.
    pub again: bool,
}

/// Those whose morning the player knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mornings(u32);

impl Mornings {
    /// Everyone who has one, in the guest book's order.
    pub const GUESTS: [Character; 10] =
        [Avery, Blair, Casey, Drew, Ellis, Finch, Gray, Harper, Indigo, Iris];

    pub fn contains(self, who: Character) -> bool {
        self.0 >> who as u32 & 1 == 1
    }

    #[must_use]
    pub fn with(self, who: Character) -> Self {
        Self(self.0 | 1 << who as u32)
    }

    pub fn iter(self) -> impl Iterator<Item = Character> {
        Self::GUESTS.into_iter().filter(move |&who| self.contains(who))
    }

    /// What knowing one leaves in the ledger.
    pub fn mark(who: Character) -> String {
        format!("morning-{}", who.id())
    }

    /// Those that the ledger's `marks` tell of.
    pub fn from_marks(marks: &BTreeSet<String>) -> Self {
        Self::GUESTS.into_iter().filter(|&who| marks.contains(&Self::mark(who))).collect()
    }
}

impl FromIterator<Character> for Mornings {
    fn from_iter<I: IntoIterator<Item = Character>>(guests: I) -> Self {
        guests.into_iter().fold(Self::default(), Self::with)
    }
}

const NOBODY: &str = "none";

fn yes_or_no(answer: bool) -> &'static str {
    if answer { "yes" } else { "no" }
}

impl Options for Setup {
    fn set(&mut self, name: &str, value: &str) -> Result<(), BadOption> {
        let guest = |id| BadOption::choose("book", id, &Mornings::GUESTS, Character::id);
        match name {
            "book" if value.eq_ignore_ascii_case(NOBODY) => self.book = Mornings::default(),
            "book" => self.book = value.split(',').map(guest).collect::<Result<_, _>>()?,
            "again" => self.again = BadOption::choose("again", value, &[false, true], yes_or_no)?,
            _ => return Err(BadOption::unknown(name)),
        }
        Ok(())
    }

    fn list(&self) -> Vec<(&'static str, String)> {
        let guests: Vec<_> = self.book.iter().map(Character::id).collect();
        let book = if guests.is_empty() { NOBODY.to_owned() } else { guests.join(",") };
        vec![("book", book), ("again", yes_or_no(self.again).to_owned())]
    }

    fn values(name: &str) -> Vec<String> {
        let values: &[&str] = match name {
            "book" => &[NOBODY, "casey,iris", "avery,blair,casey,drew,ellis,finch,gray,harper"],
            "again" => &["no", "yes"],
            _ => &[],
        };
        values.iter().map(|&value| value.to_owned()).collect()
    }
}
