//! How a finished sitting went, in a form that can be shared and compared.

use std::cmp::{Ordering, Reverse};

use club::count;

use super::name::{called, called_within};

/// All of it may be shown to someone who is still to play the table, except the trail.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Showing {
    /// "Won in round 7 with 34 HP"
    pub result: String,
    pub row: Vec<Pip>,
    /// Higher is better, and the first figure that differs decides.
    pub score: [i32; 3],
    /// None where there are none to take.
    pub hints: Option<u32>,
    /// A run's HP after each of its tables.
    pub trail: Vec<u32>,
}

/// One symbol of a row: a round, a table or an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pip {
    Good,
    Fair,
    Poor,
    /// The player was out, and only watched.
    Out,
    Won,
    Lost,
}

impl Showing {
    /// With `hints` more than its moves show.
    #[must_use]
    pub fn with_hints(self, hints: u16) -> Self {
        Self { hints: self.hints.map(|shown| shown + u32::from(hints)), ..self }
    }

    /// [`Ordering::Greater`] if this is the better. Of two that score alike, fewer hints win.
    pub fn against(&self, other: &Self) -> Ordering {
        (self.score, Reverse(self.hints)).cmp(&(other.score, Reverse(other.hints)))
    }

    /// "No hints" or "2 hints", and empty where there are none to take.
    pub fn hints_taken(&self) -> String {
        match self.hints {
            None => String::new(),
            Some(0) => "No hints".to_owned(),
            Some(hints) => count(hints as usize, "hint"),
        }
    }

    /// The line that goes with a challenge's link.
    pub fn boast(&self) -> String {
        let hints = match self.hints {
            None => String::new(),
            Some(_) => format!(" {}.", self.hints_taken()),
        };
        format!("{}.{hints} Can you do better?", self.result)
    }

    /// The row as text to copy.
    pub fn symbols(&self) -> String {
        self.row.iter().map(|pip| pip.symbol()).collect()
    }
}

impl Pip {
    /// By thirds of full health.
    pub const fn of_health(hp: u32, most: u32) -> Self {
        match hp * 3 {
            thrice if thrice > most * 2 => Self::Good,
            thrice if thrice > most => Self::Fair,
            _ => Self::Poor,
        }
    }

    pub const fn of_result(won: bool) -> Self {
        if won { Self::Won } else { Self::Lost }
    }

    pub const fn id(self) -> &'static str {
        ["good", "fair", "poor", "out", "won", "lost"][self as usize]
    }

    /// A green, yellow, red or black square, a trophy or a cross. A chat app draws it, so the
    /// page's fonts needn't.
    const fn symbol(self) -> char {
        ['\u{1f7e9}', '\u{1f7e8}', '\u{1f7e5}', '\u{2b1b}', '\u{1f3c6}', '\u{274c}'][self as usize]
    }
}

/// Who did better, where `lead` is the player's over the friend of that `name`.
pub fn verdict(lead: Ordering, name: &str) -> String {
    match lead {
        Ordering::Greater => format!("You beat {}", called_within(name)),
        Ordering::Less => format!("{} beat you", called(name)),
        Ordering::Equal => format!("You drew with {}", called_within(name)),
    }
}

/// A result as it is pasted into a chat. The link comes last, on a line of its own.
pub fn shared_text(title: &str, result: &str, symbols: &str, link: &str) -> String {
    let heading = format!("Nightcap · {title}");
    let mut lines = vec![heading.as_str(), result, symbols, link];
    lines.retain(|line| !line.is_empty());
    lines.join("\n")
}
