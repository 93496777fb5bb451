//! One entry of the Table talk log.

use game_core::{Seat, Seats};
use midnight_table::When;

use crate::Statement;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub kind: LineKind,
    pub when: When,
    /// Who says it, unless the narrator does.
    pub speaker: Option<Seat>,
    /// What a speaker does, in a few words: "Accuses Drew".
    pub gist: String,
    /// "Finch was voted out.", or all that a speaker says.
    pub headline: String,
    /// What the narrator adds. It may be empty.
    pub detail: String,
    /// The seats that it is about.
    pub about: Seats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Start,
    Night,
    /// A morning with nobody out.
    Quiet,
    Save,
    /// A seat is attacked or shot.
    Loss,
    /// For the listening seat's eyes only.
    Note,
    Claims,
    Report,
    LastCall,
    Talk(Statement),
    /// From a seat that has just gone out, or a Townsperson with nothing to report.
    Remark,
    Ballots,
    Verdict,
    /// From one of the Mafia, at the end.
    Confession,
    Win,
}

impl Line {
    pub fn text(&self) -> String {
        format!("{} {}", self.headline, self.detail).trim_end().to_owned()
    }
}
