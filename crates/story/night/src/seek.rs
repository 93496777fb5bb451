//! A pilot's aim: the choices, and the tables thrown, that lead to one ending.

use game_core::{Level, Match, Seat};

use crate::chapter::SUSPECTS;
use crate::night::Phase;
use crate::{Ending, Flag, Move, Night};

/// With the two confessions still to come, more mornings than this could bring Breakfast.
const SAFE_MORNINGS: usize = 5;

/// What a player who wants `ending` does now, wherever that isn't simply to play well.
pub fn seek(played: &Match<Night>, ending: Ending) -> Option<Move> {
    let night = played.game();
    let (liked, throws) = match ending {
        Ending::Breakfast => ([Flag::Return, Flag::Rematch, Flag::Time], false),
        Ending::UnderNewManagement => ([Flag::Return, Flag::Rematch, Flag::Stay], false),
        Ending::TimePlease => ([Flag::Return, Flag::Concede, Flag::Time], risks_breakfast(night)),
        Ending::LateEdition => ([Flag::Share, Flag::Concede, Flag::Time], true),
    };
    match &night.phase {
        Phase::Scene(reading) => {
            reading.choices().map(|(flag, _)| flag).find(|it| liked.contains(it)).map(Move::Choose)
        }
        Phase::Table(_) if throws => Some(played.bot_move(Seat::PLAYER, Level::Random)),
        _ => None,
    }
}

/// Whether to forgo this table's morning. The suspects' seven are too few for Breakfast, and
/// winning them makes friends, so the others' go first.
fn risks_breakfast(night: &Night) -> bool {
    let (book, is_bystander) = (night.memory.book, |who| !SUSPECTS.contains(&who));
    let knows_enough = book.iter().any(is_bystander) && book.iter().count() >= SAFE_MORNINGS;
    night.chapter().witness().is_some_and(|witness| is_bystander(witness) || knows_enough)
}
