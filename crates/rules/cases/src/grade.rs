//! The four grades, and the numbers that make a case of each. They are frozen with the cases.

use std::ops::RangeInclusive;
use std::str::FromStr;

use game_core::BadOption;

use crate::{Claim, Effort};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    #[default]
    Easy,
    Medium,
    Hard,
    Fiendish,
}

/// What the generator is asked for.
#[derive(Clone, Debug)]
pub struct Recipe {
    pub seats: usize,
    pub mafia: usize,
    pub godfather: bool,
    pub(crate) claims: Claims,
    pub(crate) steps: RangeInclusive<usize>,
    pub(crate) supposes: RangeInclusive<usize>,
    /// The clues in the longest Suppose.
    pub(crate) longest: usize,
    /// The most that a proof's [`Effort::length`] may be.
    pub(crate) length: usize,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Claims {
    /// Exactly these, in any order.
    These(&'static [Claim]),
    /// Drawn by chance. Some claims make a good case more easily as Mafia than as Town, which would
    /// give them away. So each comes with the odds that even this out: a team is drawn in
    /// proportion to the product of its members' odds.
    Drawn(&'static [(Claim, u32)]),
}

impl Recipe {
    pub(crate) fn accepts(&self, effort: Effort) -> bool {
        self.steps.contains(&effort.steps)
            && self.supposes.contains(&effort.supposes)
            && effort.longest == self.longest
            && effort.length <= self.length
    }
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Fiendish];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Fiendish => "fiendish",
        }
    }

    #[rustfmt::skip]
    pub const fn recipe(self) -> Recipe {
        use Claim::*;
        match self {
            Self::Easy => Recipe {
                seats: 6,
                mafia: 2,
                godfather: false,
                claims: Claims::Drawn(&[
                    (Detective, 21), (Reporter, 7), (Bartender, 10), (Witness, 4),
                    (ExCon, 52), (Shadow, 8),
                ]),
                steps: 3..=5,
                supposes: 0..=0,
                longest: 0,
                length: 6,
            },
            Self::Medium => Recipe {
                seats: 7,
                mafia: 2,
                godfather: false,
                claims: Claims::Drawn(&[
                    (Detective, 10), (Reporter, 12), (Bartender, 10), (Witness, 14),
                    (ExCon, 8), (Shadow, 8), (Lookout, 9), (Partner, 25),
                ]),
                steps: 4..=7,
                supposes: 1..=1,
                longest: 2,
                length: 12,
            },
            Self::Hard => Recipe {
                seats: 7,
                mafia: 2,
                godfather: true,
                claims: Claims::Drawn(&[
                    (Detective, 10), (Reporter, 9), (Bartender, 10), (Witness, 13),
                    (ExCon, 12), (Shadow, 6), (Lookout, 8), (Partner, 20),
                ]),
                steps: 4..=8,
                supposes: 2..=3,
                longest: 2,
                length: 17,
            },
            Self::Fiendish => Recipe {
                seats: 8,
                mafia: 3,
                godfather: true,
                claims: Claims::Drawn(&[
                    (Detective, 8), (Reporter, 12), (Bartender, 9), (Witness, 10),
                    (ExCon, 10), (Shadow, 7), (Lookout, 6), (Partner, 14),
                ]),
                steps: 5..=10,
                supposes: 2..=4,
                longest: 3,
                length: 21,
            },
        }
    }
}

impl FromStr for Grade {
    type Err = BadOption;

    fn from_str(text: &str) -> Result<Self, BadOption> {
        BadOption::choose("grade", text, &Self::ALL, Self::id)
    }
}
