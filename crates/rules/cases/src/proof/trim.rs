//! Cutting a trail of reasoning down to the steps, and the facts, that its end needs.

use super::rule::{Rule, Step};
use crate::{Case, Facts};

/// A step as the search finds it, with all that was known on either side.
pub(super) struct Found {
    rule: Rule,
    before: Facts,
    /// None at a contradiction.
    pub(super) after: Option<Facts>,
}

impl Found {
    /// The step that `rule` makes, if it tells anything new.
    pub(super) fn by(rule: Rule, case: &Case, before: Facts) -> Option<Self> {
        let after = rule.apply(case, before);
        (after != Some(before)).then_some(Self { rule, before, after })
    }

    /// The fewest facts from which the step still reaches `wanted`, or its contradiction.
    fn needs(&self, case: &Case, wanted: Facts) -> Facts {
        let at_first = Facts::at_first(case);
        if let Rule::Suppose { assumed, steps } = &self.rule {
            let cited = steps.iter().fold(at_first, |cited, step| cited.and(step.given));
            return cited.beyond(*assumed).shared_with(self.before).beyond(at_first);
        }
        let is_enough = |facts| match self.rule.apply(case, facts) {
            Some(after) => self.after.is_some() && wanted.beyond(after).is_empty(),
            None => true,
        };
        let fewest =
            self.before.beyond(at_first).ruled_out().fold(self.before, |facts, (s, part)| {
                Some(facts.forgetting(s, part)).filter(|&fewer| is_enough(fewer)).unwrap_or(facts)
            });
        fewest.beyond(at_first)
    }
}

/// The steps of `trail` that lead to `goal`, or to the contradiction at its end.
pub(super) fn trim(case: &Case, trail: Vec<Found>, goal: Facts) -> Vec<Step> {
    let at_first = Facts::at_first(case);
    let mut needed = goal;
    let mut steps = Vec::new();
    for found in trail.into_iter().rev() {
        let wanted = found.after.map(|after| after.beyond(found.before).shared_with(needed));
        if wanted.is_some_and(Facts::is_empty) {
            continue;
        }
        let given = found.needs(case, wanted.unwrap_or_default());
        needed = needed.and(given);
        // Clearing seats is worth telling in full. Of other steps, only what is needed is told.
        let told = match (&found.rule, found.after) {
            (Rule::CountOut(_), Some(after)) => after.beyond(found.before),
            _ => wanted.unwrap_or_default(),
        };
        let after = found.rule.apply(case, given.and(at_first));
        let finds = after.map(|after| after.about(told.seats()).beyond(at_first));
        steps.push(Step { rule: found.rule, given, finds });
    }
    steps.reverse();
    steps
}
