//! How far the player has come, which decides what a new run may deal.

use long_night::numbers::{LEVELS, TABLES_PER_ROOM};
use long_night::{Edition, Setup, Unlock};
use shell_model::{End, Sitting};

/// One for each run that reached the Cafe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Level {
    runs: u32,
}

impl Level {
    /// `wins` may include runs from before the ledger, of which nothing else is known.
    pub fn of(sittings: &[Sitting], wins: u32) -> Self {
        let mut counted = Vec::new();
        for sitting in sittings {
            let counts = sitting.round > TABLES_PER_ROOM && sitting.end != End::Practice;
            // One more than the last level is enough to tell that no run earned it.
            if counts && counted.len() <= LEVELS as usize && !counted.contains(&sitting.id) {
                counted.push(sitting.id);
            }
        }
        Self { runs: wins.max(counted.len() as u32) }
    }

    pub fn number(self) -> u32 {
        self.runs.min(LEVELS)
    }

    /// As it was before the latest run that added to it.
    #[must_use]
    pub fn before(self) -> Self {
        Self { runs: self.runs.saturating_sub(1) }
    }

    /// The new run that the player gets by choosing `setup`.
    pub fn fresh(self, setup: Setup) -> Setup {
        Setup { edition: Edition::Second, unlocks: self.number(), single: None, ..setup }
    }

    /// The next unlock, and how many runs away it is.
    pub fn next(self) -> Option<(Unlock, u32)> {
        Unlock::next(self.number()).map(|(at, unlock)| (unlock, at - self.number()))
    }

    /// What has opened since `earlier`.
    pub fn opened_since(self, earlier: Self) -> Option<Unlock> {
        Unlock::at(self.number()).filter(|_| self.number() > earlier.number())
    }
}
