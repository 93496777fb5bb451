//! One entry of the Table talk log.

use crate::Statement;

pub type Line = club::Line<LineKind>;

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
    /// Among the Mafia, and for their eyes only.
    Whisper,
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
