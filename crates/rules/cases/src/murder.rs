//! A case of seven fixed suspects, whose statements are heard one at a time.

use club::Character;
use game_core::Seed;

use crate::generator::statements::{HEARING, SUSPECTS, culprits, unheard};
use crate::{Case, Search, Setup, Source};

/// The whole truth of the murder that a seed deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Murder {
    /// With every statement heard.
    pub case: Case,
    /// Which culprit did what. No statement depends on it.
    pub lamp: Character,
    pub glass: Character,
}

impl Murder {
    /// In the order that they sit.
    pub const SUSPECTS: [Character; 7] = SUSPECTS;

    /// The suspects in the order that they are heard.
    pub const WITNESSES: [Character; 7] = {
        let (mut witnesses, mut turn) = (SUSPECTS, 0);
        while turn < HEARING.len() {
            witnesses[turn] = SUSPECTS[HEARING[turn].0.index()];
            turn += 1;
        }
        witnesses
    };

    /// Searches from `roll`, and so not at all if that is [`Search::roll`] of a finished search.
    pub fn new(seed: Seed, roll: u16) -> Self {
        let case = Search::new(Setup::from(Source::MURDER).starting_at(roll), seed).finish();
        let [lamp, glass] = culprits(seed).map(|seat| case.roster[seat]);
        Self { case, lamp, glass }
    }

    /// In the order that they sit, which says nothing of who did what.
    pub fn guilty(&self) -> [Character; 2] {
        [self.lamp.min(self.glass), self.lamp.max(self.glass)]
    }

    /// How many pairs fit the first `heard` statements.
    pub fn pairs_after(&self, heard: usize) -> usize {
        self.case.without(unheard(heard)).answers_that_fit()
    }
}
