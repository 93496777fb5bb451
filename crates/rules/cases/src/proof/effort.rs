//! What a grade is measured by.

use super::rule::{Rule, Step};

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
