//! The Mafia tables of chapters 1, 5, 6, 9 and 12.

use after_hours::AfterHours;
use club::{Character, Roster};
use game_core::{Level, Match, Seed};
use midnight_table::MidnightTable;

use super::staged::{Rehearsed, Seating};
use crate::{Chapter, Deed};

impl Rehearsed for MidnightTable {
    const PILOTS: &[Level] = &[];

    fn setup(seating: &Seating, _seed: Seed) -> Self::Setup {
        let cast = seating.chapter.cast();
        let mut setup = midnight_table::Setup::new(cast.len() + 1).unwrap_or_default();
        setup.company.roster = Roster::facing(cast.iter().copied());
        setup
    }

    fn judge(_played: &Match<Self>, _chapter: Chapter, _pilot: Level) -> Option<bool> {
        Some(true)
    }

    fn deeds(_played: &Match<Self>) -> Vec<(Character, Deed)> {
        Vec::new()
    }
}

impl Rehearsed for AfterHours {
    const PILOTS: &[Level] = &[];

    fn setup(seating: &Seating, _seed: Seed) -> Self::Setup {
        let cast = seating.chapter.cast();
        let mut setup = after_hours::Setup::new(cast.len() + 1).unwrap_or_default();
        setup.company.roster = Roster::facing(cast.iter().copied());
        setup
    }

    fn judge(_played: &Match<Self>, _chapter: Chapter, _pilot: Level) -> Option<bool> {
        Some(true)
    }

    fn deeds(_played: &Match<Self>) -> Vec<(Character, Deed)> {
        Vec::new()
    }
}
