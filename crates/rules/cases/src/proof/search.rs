//! Finding the simplest step that tells something new.

use std::cmp::Reverse;

use game_core::Seats;

use super::rule::{Count, Group, Rule, Step};
use super::trim::{Found, trim};
use crate::case::subsets;
use crate::worlds::{WorldSet, Worlds};
use crate::{Case, Clue, Facts, Part};

/// The most clues that a Suppose uses, in any grade.
const LONGEST_SUPPOSE: usize = 3;
/// What a Suppose may assume of a seat: either side, or either kind of Mafia.
const ASSUMPTIONS: [&[Part]; 4] = [Part::MAFIA, &[Part::Town], &[Part::Goon], &[Part::Godfather]];

pub(crate) struct Solver<'a> {
    pub(super) case: &'a Case,
    worlds: &'a Worlds,
    clues: Vec<Clue>,
    /// The most clues that a Suppose may use.
    longest: usize,
}

impl<'a> Solver<'a> {
    pub(crate) fn new(case: &'a Case, worlds: &'a Worlds, longest: usize) -> Self {
        Self { case, worlds, clues: case.clues(), longest }
    }

    /// The first kind of step that works.
    pub(super) fn next(&self, facts: Facts) -> Option<Found> {
        plain_step(self.case, &self.clues, facts).or_else(|| self.suppose(facts))
    }

    /// Of the Suppose steps with the fewest clues, one that settles a side, and then the shortest.
    fn suppose(&self, facts: Facts) -> Option<Found> {
        let possible = self.worlds.within(facts);
        let mut assumptions = Vec::new();
        for parts in ASSUMPTIONS.iter().take(if self.case.godfather { 4 } else { 2 }) {
            for seat in self.case.seats() {
                let assumed = Facts::default().with(Seats::only(seat), parts);
                if facts.and(assumed).if_possible().is_some_and(|more| more != facts) {
                    assumptions.push((assumed, self.worlds.within(assumed)));
                }
            }
        }
        (1..=self.longest).find_map(|size| {
            let mut steps = Vec::new();
            self.choose_clues(size, 0, &mut Vec::new(), possible, &mut |clues, left| {
                // Reasoning can only refute what the clues really rule out, which is quick to see.
                let doomed = assumptions.iter().filter(|(_, worlds)| (left & *worlds).is_empty());
                steps.extend(doomed.filter_map(|&(assumed, _)| self.refute(facts, assumed, clues)));
            });
            let sides = |facts: Facts| (facts.town() | facts.mafia()).len();
            let rank =
                |(length, found): &(usize, Found)| (Reverse(found.after.map(sides)), *length);
            steps.into_iter().min_by_key(rank).map(|(_, found)| found)
        })
    }

    /// Calls `visit` with each way to add `more` clues to `chosen`, and the worlds that they leave.
    fn choose_clues(
        &self,
        more: usize,
        from: usize,
        chosen: &mut Vec<Clue>,
        left: WorldSet,
        visit: &mut dyn FnMut(&[Clue], WorldSet),
    ) {
        if more == 0 {
            return visit(chosen, left);
        }
        for (index, &clue) in self.clues.iter().enumerate().skip(from) {
            let fewer = left & self.worlds.allowed_by(self.case, clue);
            if fewer != left {
                chosen.push(clue);
                self.choose_clues(more - 1, index + 1, chosen, fewer, visit);
                chosen.pop();
            }
        }
    }

    /// The Suppose in which `clues` contradict `assumed`, and its length.
    fn refute(&self, facts: Facts, assumed: Facts, clues: &[Clue]) -> Option<(usize, Found)> {
        let mut trail = Vec::new();
        let mut known = Some(facts.and(assumed));
        while let Some(before) = known {
            let found = plain_step(self.case, clues, before)?;
            known = found.after;
            trail.push(found);
        }
        let steps = trim(self.case, trail, Facts::default());
        let length = steps.len();
        Some((length, Found::by(Rule::Suppose { assumed, steps }, self.case, facts)?))
    }
}

/// A step that assumes nothing. A contradiction comes before any other.
fn plain_step(case: &Case, clues: &[Clue], facts: Facts) -> Option<Found> {
    let counts = Count::ALL.into_iter().map(Rule::Count);
    let direct = clues.iter().map(|&clue| match clue {
        Clue::Report(seat) if facts.town().contains(seat) => Rule::Trust(seat),
        Clue::Report(seat) => Rule::Catch(seat),
        Clue::Clash(clash) => Rule::Clash(clash),
    });
    let found = counts.chain(direct).filter_map(|rule| Found::by(rule, case, facts));
    found.min_by_key(|found| found.after.is_some()).or_else(|| count_out(case, clues, facts))
}

fn count_out(case: &Case, clues: &[Clue], facts: Facts) -> Option<Found> {
    let undecided = case.seats() - facts.town() - facts.mafia();
    let mut groups: Vec<Group> = Vec::new();
    for &clue in clues.iter().filter(|clue| (clue.speakers() & facts.mafia()).is_empty()) {
        let named = match clue {
            Clue::Report(seat) => case.reports[seat].named(),
            Clue::Clash(_) => Seats::NONE,
        };
        for others in subsets(named & undecided) {
            let group = Group { clue, seats: others | (clue.speakers() & undecided) };
            let is_within = |known: &Group| (known.seats - group.seats).is_empty();
            if !groups.iter().any(is_within) && group.holds(case, facts) {
                groups.push(group);
            }
        }
    }
    let missing = case.mafia - facts.mafia().len();
    [missing + 1, missing].into_iter().find_map(|count| {
        let (_, chosen) = smallest_apart(&groups, count, Seats::NONE)?;
        Found::by(Rule::CountOut(chosen), case, facts)
    })
}

/// The `count` groups that share no seat with `taken` or each other and cover the fewest seats.
fn smallest_apart(groups: &[Group], count: usize, taken: Seats) -> Option<(usize, Vec<Group>)> {
    if count == 0 {
        return Some((taken.len(), Vec::new()));
    }
    let free = groups.iter().enumerate().filter(|(_, group)| (group.seats & taken).is_empty());
    let choices = free.filter_map(|(index, &group)| {
        let (size, mut rest) =
            smallest_apart(&groups[index + 1..], count - 1, taken | group.seats)?;
        rest.insert(0, group);
        Some((size, rest))
    });
    choices.min_by_key(|&(size, _)| size)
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
                return Some((reached, trim(self.case, trail, reached)));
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
    /// The steps that find the Mafia. There are none until every seat is heard.
    pub fn proof(&self) -> Vec<Step> {
        if !self.unheard.is_empty() {
            return Vec::new();
        }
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
