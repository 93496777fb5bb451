//! Proofs: the steps by which a person could solve a case.
//!
//! The generator grades cases by their proofs, so any change to which step is found changes the
//! cases that seeds deal.

mod rule;
mod search;
mod trim;

use game_core::Seats;

pub use self::rule::{Count, Group, Rule};
pub(crate) use self::search::Solver;
use crate::worlds::Worlds;
use crate::{Case, Facts, Part};

/// The most clues that a Suppose uses, in any grade.
const LONGEST_SUPPOSE: usize = 3;

/// One piece of reasoning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub rule: Rule,
    /// What it takes from earlier steps.
    pub given: Facts,
    /// What it shows. None at the contradiction that ends a Suppose.
    pub finds: Option<Facts>,
}

impl Step {
    /// The seats whose claims and reports it uses.
    pub fn speakers(&self) -> Seats {
        self.rule.clues().into_iter().fold(Seats::NONE, |seats, clue| seats | clue.speakers())
    }
}

/// How hard a proof is. Counting the Mafia is free, so a Suppose with one clue is a plain step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    pub steps: usize,
    pub supposes: usize,
    /// The clues in the longest Suppose.
    pub longest: usize,
    /// Every step that must be read, with those inside a Suppose and those that only count.
    pub length: usize,
}

impl Effort {
    pub fn of(proof: &[Step]) -> Self {
        let mut effort = Self::default();
        for step in proof {
            let clues = step.rule.clues().len();
            effort.steps += usize::from(clues > 0);
            effort.length += 1;
            if let Rule::Suppose { steps, .. } = &step.rule {
                effort.length += steps.len();
                effort.supposes += usize::from(clues > 1);
                effort.longest = effort.longest.max(clues);
            }
        }
        effort
    }
}

impl Solver<'_> {
    /// Reasons from `facts` until `goal` picks something out of what is known, and keeps the steps
    /// that lead to it. None if the reasoning runs dry first.
    pub(crate) fn reach(
        &self,
        mut facts: Facts,
        goal: &dyn Fn(Facts) -> Option<Facts>,
    ) -> Option<(Facts, Vec<Step>)> {
        let mut trail = Vec::new();
        loop {
            if let Some(reached) = goal(facts) {
                return Some((reached, trim::trim(self.case, trail, reached)));
            }
            let found = self.next(facts)?;
            facts = found.after?;
            trail.push(found);
        }
    }

    pub(crate) fn prove(&self) -> Option<Vec<Step>> {
        let team = |facts: Facts| {
            let team = Facts::default().with(facts.mafia(), Part::MAFIA);
            (facts.mafia().len() == self.case.mafia).then_some(team)
        };
        self.reach(Facts::at_first(self.case), &team).map(|(_, steps)| steps)
    }
}

impl Case {
    /// The steps that find the Mafia.
    pub fn proof(&self) -> Vec<Step> {
        let worlds = Worlds::of(self);
        Solver::new(self, &worlds, LONGEST_SUPPOSE).prove().expect("a case is dealt with a proof")
    }

    /// Reasons from `facts`, which must be true, until `goal` picks something out of what is known.
    pub(crate) fn reason(
        &self,
        facts: Facts,
        goal: &dyn Fn(Facts) -> Option<Facts>,
    ) -> (Facts, Vec<Step>) {
        let worlds = Worlds::of(self);
        let solver = Solver::new(self, &worlds, LONGEST_SUPPOSE);
        solver.reach(facts, goal).expect("knowing more never stops a proof")
    }
}
