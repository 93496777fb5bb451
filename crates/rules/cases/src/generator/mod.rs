//! Making a case from a seed. Released cases depend on every draw here, so none may change.

mod deal;
pub(crate) mod statements;

use game_core::{Chance, Seed};

use crate::case::MOST_SEATS;
use crate::proof::Solver;
use crate::worlds::{WorldSet, Worlds};
use crate::{Case, Effort, Recipe};

/// How many reports are rerolled before a deal is given up.
const REROLLS: usize = 400;

impl Recipe {
    /// The case that this deal of `seed` makes, if it makes a fair one of the right grade.
    pub(crate) fn try_deal(&self, seed: Seed, deal: u16) -> Option<Case> {
        let chance = &mut Chance::new(seed.branch(deal.into()));
        let case = deal::table(self, chance);
        let answer = deal::answer(self, &case, chance);
        let worlds = Worlds::of(&case);
        let truth = worlds.within(answer.facts(&case));
        let judge = Judge { worlds: &worlds, truth, other_teams: !worlds.with_team(answer.team) };
        let case = judge.tighten(case, chance)?;
        let proof = Solver::new(&case, &worlds, self.longest).prove()?;
        self.accepts(Effort::of(&proof)).then_some(case)
    }
}

/// Measures how far a table is from being a fair case with the answer that was dealt.
struct Judge<'a> {
    worlds: &'a Worlds,
    truth: WorldSet,
    other_teams: WorldSet,
}

impl Judge<'_> {
    /// Counts for more than all other faults together.
    const FALSE_TOWN_CLUE: u32 = 1000;

    /// Rerolls one report at a time, keeping each change that adds no fault, until none is left.
    fn tighten(&self, mut case: Case, chance: &mut Chance) -> Option<Case> {
        let mut faults = u32::MAX;
        for _ in 0..REROLLS {
            let seat = deal::one_of(case.seats(), chance);
            let mut changed = case;
            changed.reports[seat] = deal::report(&case, seat, case.claim(seat), chance);
            if let Some(fewer) = self.faults(&changed, faults) {
                (case, faults) = (changed, fewer);
            }
            if faults == 0 {
                return Some(case);
            }
        }
        None
    }

    /// Clues that the answer breaks, rival answers, and idle reports beyond one. None if over `most`.
    fn faults(&self, case: &Case, most: u32) -> Option<u32> {
        let clues = case.clues();
        let mut faults = 0;
        let mut fitting = self.worlds.all;
        for &clue in &clues {
            let allowed = self.worlds.allowed_by(case, clue);
            fitting = fitting & allowed;
            faults += if (allowed & self.truth).is_empty() { Self::FALSE_TOWN_CLUE } else { 0 };
        }
        faults += (fitting & !self.truth).len();
        if faults > most {
            return None;
        }
        // A report is idle if no other team would fit without it.
        let mut without = [self.other_teams & !fitting; MOST_SEATS];
        for &clue in &clues {
            let allowed = self.worlds.allowed_by(case, clue);
            for seat in case.seats() - clue.finders() {
                without[seat.index()] = without[seat.index()] & allowed;
            }
        }
        let idle = without[..case.reports.len()].iter().filter(|rivals| rivals.is_empty()).count();
        Some(faults + (idle as u32).saturating_sub(1)).filter(|&faults| faults <= most)
    }
}
