//! The card tables of chapters 2, 4, 7 and 10.

use club::Character;
use game_core::{Level, Match, Seed};
use long_night::{LongNight, Setup};

use super::staged::{Rehearsed, Seating, Trial};
use crate::{Chapter, Deed};

impl Rehearsed for LongNight {
    fn trials(_chapter: Chapter) -> &'static [Trial] {
        &[]
    }

    fn setup(_seating: &Seating, _seed: Seed) -> Setup {
        Setup { single: "casey,house,72,60".parse().ok(), ..Setup::default() }
    }

    fn judge(_played: &Match<Self>, _chapter: Chapter, _pilot: Level) -> Option<bool> {
        Some(true)
    }

    fn deeds(_played: &Match<Self>) -> Vec<(Character, Deed)> {
        Vec::new()
    }
}
