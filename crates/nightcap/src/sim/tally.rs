//! Counts over many matches. They are whole numbers, so their sums don't depend on the order.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use game_core::{Game, Label, Match, Seat};

use super::plan::LAST_ROUND;

#[derive(Default)]
pub(super) struct Tally {
    pub(super) matches: u64,
    pub(super) moves: u64,
    pub(super) unfinished: u64,
    /// How many matches ended in each round.
    pub(super) lengths: BTreeMap<u32, u64>,
    pub(super) seats: [Score; Seat::LIMIT],
    groups: Vec<Group>,
}

/// How a seat, or the seats that share a label, have done.
#[derive(Clone, Copy, Default)]
pub(super) struct Score {
    /// Matches with at least one such seat.
    pub(super) matches: u64,
    pub(super) seats: u64,
    pub(super) wins: u64,
}

struct Group {
    label: Label,
    score: Score,
    /// The last match of this tally, counted from 1, that the group was in.
    last_match: u64,
}

impl Tally {
    pub(super) fn add<G: Game>(&mut self, played: &Match<G>) {
        let game = played.game();
        let actions = played.record().moves.iter().filter(|turn| G::is_action(turn.action));
        self.matches += 1;
        self.moves += actions.count() as u64;
        self.unfinished += u64::from(!played.is_over());
        *self.lengths.entry(game.round().min(LAST_ROUND)).or_default() += 1;

        let (this_match, winners) = (self.matches, game.winners());
        for seat in game.seats() {
            let score = Score { matches: 1, seats: 1, wins: winners.contains(seat).into() };
            self.seats[seat.index()] += score;
            for label in game.labels(seat) {
                let group = self.group(label);
                group.score += Score { matches: (group.last_match != this_match).into(), ..score };
                group.last_match = this_match;
            }
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.matches += other.matches;
        self.moves += other.moves;
        self.unfinished += other.unfinished;
        for (rounds, count) in other.lengths {
            *self.lengths.entry(rounds).or_default() += count;
        }
        for (ours, theirs) in self.seats.iter_mut().zip(other.seats) {
            *ours += theirs;
        }
        for theirs in other.groups {
            self.group(theirs.label).score += theirs.score;
        }
    }

    pub(super) fn groups(&self) -> impl Iterator<Item = (Label, Score)> {
        self.groups.iter().map(|group| (group.label, group.score))
    }

    /// The fewest rounds within which `percent` of the matches ended.
    pub(super) fn rounds_at(&self, percent: u64) -> u32 {
        let mut ended = 0;
        let reached = self.lengths.iter().find(|&(_, count)| {
            ended += count;
            ended * 100 >= self.matches * percent
        });
        reached.map_or(0, |(&rounds, _)| rounds)
    }

    /// A scan, since there are only a handful. Names differ sooner than kinds do.
    #[inline]
    fn group(&mut self, label: Label) -> &mut Group {
        let is_it =
            |group: &Group| group.label.name == label.name && group.label.kind == label.kind;
        let index = self.groups.iter().position(is_it).unwrap_or_else(|| {
            self.groups.push(Group { label, score: Score::default(), last_match: 0 });
            self.groups.len() - 1
        });
        &mut self.groups[index]
    }
}

impl Score {
    pub(super) fn rate(self) -> f64 {
        self.wins as f64 / self.seats as f64
    }

    /// Wilson's 95% interval. A match counts as one trial, since teammates win and lose together.
    pub(super) fn interval(self) -> [f64; 2] {
        const Z: f64 = 1.959_964;
        let (rate, trials) = (self.rate(), self.matches as f64);
        let centre = rate * trials + Z * Z / 2.0;
        let reach = Z * (rate * (1.0 - rate) * trials + Z * Z / 4.0).sqrt();
        [centre - reach, centre + reach].map(|end| (end / (trials + Z * Z)).clamp(0.0, 1.0))
    }
}

impl AddAssign for Score {
    fn add_assign(&mut self, other: Self) {
        self.matches += other.matches;
        self.seats += other.seats;
        self.wins += other.wins;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn per_mille(score: Score) -> [f64; 2] {
        score.interval().map(|end| (end * 1000.0).round())
    }

    #[test]
    fn intervals_are_wilsons() {
        assert_eq!(per_mille(Score { matches: 100, seats: 100, wins: 50 }), [404.0, 596.0]);
        assert_eq!(per_mille(Score { matches: 10, seats: 10, wins: 0 }), [0.0, 278.0]);
    }

    #[test]
    fn teammates_do_not_narrow_an_interval() {
        assert_eq!(per_mille(Score { matches: 100, seats: 600, wins: 300 }), [404.0, 596.0]);
    }

    #[test]
    fn percentiles_are_lengths_that_happened() {
        let lengths = BTreeMap::from([(2, 50), (5, 49), (40, 1)]);
        let tally = Tally { matches: 100, lengths, ..Tally::default() };
        assert_eq!([50, 51, 99, 100].map(|percent| tally.rounds_at(percent)), [2, 5, 5, 40]);
    }
}
