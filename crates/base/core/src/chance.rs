//! Portable chance: a seed gives the same numbers on every machine and in every release.
//!
//! Saved matches replay through this file, so no sequence here may ever change.

use std::fmt;
use std::str::FromStr;

use rand_core::RngCore;
use rand_pcg::Pcg32;
use serde::{Serialize, Serializer};

use crate::{BadOption, Seat, Seats};

/// The number that decides a whole deal. It is text in JSON, since JavaScript rounds large numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seed(pub u64);

impl Seed {
    /// An unrelated seed for each `branch`: a match of a run, or a decision of a match.
    #[inline]
    #[must_use]
    pub const fn branch(self, branch: u64) -> Self {
        Self(scramble(scramble(self.0) ^ branch))
    }
}

/// One step of SplitMix64, so that neighbouring seeds share nothing.
#[inline]
const fn scramble(number: u64) -> u64 {
    let mut bits = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Seed {
    type Err = BadOption;

    fn from_str(text: &str) -> Result<Self, BadOption> {
        let allowed = || format!("a whole number from 0 to {}", u64::MAX);
        text.parse().map(Self).map_err(|_| BadOption::value("seed", text, allowed()))
    }
}

impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A seeded generator whose results don't depend on the width of `usize`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chance(Pcg32);

impl Chance {
    #[inline]
    pub fn new(seed: Seed) -> Self {
        Self(Pcg32::new(scramble(seed.0), 0))
    }

    /// A uniform whole number in `0..bound`, by Lemire's unbiased method. `bound` must not be 0.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        debug_assert!(bound > 0);
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let fraction = product as u32;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// A uniform whole number from `low` to `high`, both included.
    #[inline]
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below(high - low + 1)
    }

    /// A uniform number in `0.0..1.0`.
    #[inline]
    pub fn fraction(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    /// True with the given probability.
    #[inline]
    pub fn happens(&mut self, probability: f32) -> bool {
        self.fraction() < probability
    }

    #[inline]
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len() as u32) as usize])
    }

    #[inline]
    pub fn pick_seat(&mut self, seats: Seats) -> Option<Seat> {
        if seats.is_empty() {
            return None;
        }
        seats.iter().nth(self.below(seats.len() as u32) as usize)
    }

    /// One of `choices`, in proportion to its weight; none if no weight is above zero.
    pub fn weighted<T>(&mut self, choices: impl IntoIterator<Item = (T, f32)>) -> Option<T> {
        let mut total = 0.0;
        let mut chosen = None;
        for (choice, weight) in choices.into_iter().filter(|(_, weight)| *weight > 0.0) {
            total += weight;
            if self.happens(weight / total) {
                chosen = Some(choice);
            }
        }
        chosen
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_gives_the_same_numbers_for_good() {
        let mut chance = Chance::new(Seed(7));
        assert_eq!([(); 6].map(|()| chance.below(1000)), [156, 890, 832, 474, 750, 316]);
        assert_eq!(Seed(7).branch(1), Seed(4_414_019_431_610_648_415));
    }

    #[test]
    fn a_range_includes_both_ends_and_nothing_else() {
        let mut chance = Chance::new(Seed(1));
        let rolls: Vec<_> = (0..2000).map(|_| chance.between(10, 35)).collect();
        assert_eq!((rolls.iter().min(), rolls.iter().max()), (Some(&10), Some(&35)));
    }

    #[test]
    fn weighted_choices_follow_their_weights() {
        let mut chance = Chance::new(Seed(1));
        let mut counts = [0_i32; 3];
        for _ in 0..40_000 {
            counts[chance.weighted([(0, 1.0), (1, 0.0), (2, 3.0)]).unwrap()] += 1;
        }
        assert_eq!(counts[1], 0);
        assert!((counts[0] - 10_000).abs() < 400, "{counts:?}");
        assert_eq!(chance.weighted([(0, 0.0)]), None);
    }
}
