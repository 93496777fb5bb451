//! The steps that a match is told in, and who is still in play at each.

use std::ops::Range;

use club::{Time, When};
use game_core::Seat;
use mafia_table::display::icons;
use midnight_table::Review;

/// A number is an index into the review's rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Deal,
    Night(usize),
    Talk(usize),
    Suspicions(usize),
    Vote(usize),
    Outcome,
}

impl Step {
    /// In order, leaving out what a match ended too soon for.
    pub fn all(review: &Review) -> Vec<Self> {
        let mut steps = vec![Self::Deal];
        for (index, round) in review.rounds.iter().enumerate() {
            steps.push(Self::Night(index));
            steps.extend((!round.speeches.is_empty()).then_some(Self::Talk(index)));
            steps.extend((!round.suspicions.is_empty()).then_some(Self::Suspicions(index)));
            steps.extend(round.vote.map(|_| Self::Vote(index)));
        }
        steps.push(Self::Outcome);
        steps
    }

    /// The steps that the stepper has room for, around the one on show.
    pub fn within_reach(index: usize, steps: usize) -> Range<usize> {
        const ROOM: usize = 13;
        let first = index.saturating_sub(ROOM / 2).min(steps.saturating_sub(ROOM));
        first..steps.min(first + ROOM)
    }

    /// The name that the stylesheet knows it by.
    pub fn id(self) -> &'static str {
        match self {
            Self::Deal => "deal",
            Self::Night(_) => "night",
            Self::Talk(_) => "talk",
            Self::Suspicions(_) => "suspicions",
            Self::Vote(_) => "vote",
            Self::Outcome => "outcome",
        }
    }

    pub fn icon(self) -> &'static str {
        match self {
            Self::Deal => icons::CARD,
            Self::Night(_) => icons::MOON,
            Self::Talk(_) => icons::SPEECH,
            Self::Suspicions(_) => icons::EYE,
            Self::Vote(_) => icons::CHIP,
            Self::Outcome => icons::SUN,
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Deal => "The deal".to_owned(),
            Self::Night(index) => format!("Night {}", index + 1),
            Self::Talk(index) | Self::Suspicions(index) | Self::Vote(index) => {
                format!("Day {} {}", index + 1, self.id())
            }
            Self::Outcome => "The outcome".to_owned(),
        }
    }

    /// When `seat` was eliminated, if that had happened by the end of this step.
    pub fn elimination(self, review: &Review, seat: Seat) -> Option<When> {
        let (nights, days) = match self {
            Self::Deal => (0, 0),
            Self::Night(index) | Self::Talk(index) | Self::Suspicions(index) => (index + 1, index),
            Self::Vote(index) => (index + 1, index + 1),
            Self::Outcome => (usize::MAX, usize::MAX),
        };
        review.rounds.iter().enumerate().find_map(|(index, round)| {
            let killed = index < nights && round.night.died == Some(seat);
            let voted_out = index < days && round.vote.is_some_and(|vote| vote.out == Some(seat));
            let time = if killed { Time::Night } else { Time::Day };
            (killed || voted_out).then_some(When { time, round: round.round })
        })
    }
}
