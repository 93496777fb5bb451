//! The run in words.

mod text;

use table::Match;

use crate::LongNight;

pub(crate) fn transcript(played: &Match<LongNight>) -> String {
    played
        .record()
        .moves
        .iter()
        .fold("The Long Night\n".to_owned(), |text, turn| format!("{text}{}\n", turn.action))
}
