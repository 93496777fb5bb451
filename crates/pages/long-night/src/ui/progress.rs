//! What the ledger says of the player's runs so far.

use std::collections::BTreeSet;

use game_core::Game;
use long_night::LongNight;
use shell::storage;

use crate::model::{Collection, Level};

/// Reactive.
pub(super) fn level() -> Level {
    storage::ledger(|ledger| {
        let wins = ledger.totals(LongNight::MODE).first().map_or(0, |all| all.wins);
        Level::of(&ledger.sittings(LongNight::MODE), wins)
    })
}

/// Reactive.
pub(super) fn collection(marks: BTreeSet<String>) -> Collection {
    Collection { marks, level: level() }
}
