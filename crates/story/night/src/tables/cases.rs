//! The cases of chapters 3, 8 and 11.

use cases::{Attempt, Report, Setup};
use club::Character;
use game_core::{Game, Seat, Seats, Seed};

use crate::Chapter;

pub(crate) fn puzzle(_chapter: Chapter, _roll: u16) -> Setup {
    Setup::default()
}

pub(crate) fn notebook(_roll: u16, _heard: usize, _hints: u8) -> Setup {
    Setup::default()
}

pub(crate) fn is_found(_setup: Setup, _seed: Seed) -> bool {
    true
}

pub(crate) fn is_won(attempt: &Attempt) -> bool {
    attempt.view(Seat::PLAYER).stars() > 0
}

pub(crate) fn guilty(_attempt: &Attempt) -> Vec<Character> {
    vec![Character::Drew, Character::Ellis]
}

pub(crate) fn pairs(_attempt: &Attempt) -> usize {
    21
}

pub(crate) fn statement(_attempt: &Attempt, _who: Character) -> Report {
    Report::Witness { suspects: Seats::all(3) }
}

/// A statement as its card in the notebook has it.
pub(crate) fn gist(_attempt: &Attempt, who: Character) -> String {
    format!("{} has spoken.", who.name())
}
