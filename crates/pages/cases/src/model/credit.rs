//! What a solved case leaves behind: its stars, and trophies.

use std::collections::BTreeSet;

use cases::{Attempt, Grade, MOST_STARS, Mark, Move, Number, Source, View, words};
use game_core::{Game, Match, Seat};
use shell_model::{Achievement, Trophy};

use super::{GODFATHER_EMBLEM, MAFIA_EMBLEM, emblem};

fn view(played: &Match<Attempt>) -> View {
    played.game().view(Seat::PLAYER)
}

/// What is kept for good of a casebook or daily case: `number/12/3`.
pub fn result(played: &Match<Attempt>) -> Option<String> {
    let view = view(played);
    (view.answer.is_some() && view.source.is_fixed()).then(|| entry(view.source, view.stars()))
}

fn entry(source: Source, stars: u32) -> String {
    let (name, value) = source.option();
    format!("{name}/{value}/{stars}")
}

/// "★★☆ Hard · The Torn Telegram"
pub fn summary(played: &Match<Attempt>) -> String {
    let view = view(played);
    let (stars, grade) = (words::stars(view.stars()), words::grade(view.source.grade()));
    format!("{stars} {grade} · {}", words::title(view.source, view.seed))
}

/// Every [`result`] that the player has had.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stars(pub BTreeSet<String>);

impl Stars {
    /// None if the case is unsolved.
    pub fn best(&self, source: Source) -> Option<u32> {
        (0..=MOST_STARS).rfind(|&stars| self.0.contains(&entry(source, stars)))
    }

    /// How many of the casebook's cases are solved, and their stars.
    pub fn in_casebook(&self) -> (usize, u32) {
        let best = Number::all().filter_map(|number| self.best(Source::Casebook(number)));
        best.fold((0, 0), |(solved, total), stars| (solved + 1, total + stars))
    }

    pub fn first_unsolved(&self) -> Option<Number> {
        Number::all().find(|&number| self.best(Source::Casebook(number)).is_none())
    }
}

fn is_flawless(played: &Match<Attempt>, least: Grade) -> bool {
    let view = view(played);
    played.is_over() && view.stars() == MOST_STARS && view.source.grade() >= least
}

fn has_move(played: &Match<Attempt>, test: fn(Move) -> bool) -> bool {
    played.record().moves.iter().any(|turn| test(turn.action))
}

pub const ACHIEVEMENTS: &[Achievement<Attempt>] = &[
    Achievement {
        trophy: Trophy {
            id: "devils-advocate",
            name: "Devil’s Advocate",
            invitation: "Try a supposition and drop it, then solve the case with three stars.",
            art: MAFIA_EMBLEM,
        },
        is_earned_by: |played| {
            is_flawless(played, Grade::Easy) && has_move(played, |action| action == Move::Drop)
        },
    },
    Achievement {
        trophy: Trophy {
            id: "all-in-the-head",
            name: "All in the Head",
            invitation: "Solve a Hard case with three stars, without Suppose and without Undo.",
            art: emblem(cases::Claim::Witness),
        },
        is_earned_by: |played| {
            is_flawless(played, Grade::Hard)
                && !has_move(played, |action| matches!(action, Move::Suppose | Move::Undo))
        },
    },
    Achievement {
        trophy: Trophy {
            id: "kingpin",
            name: "Kingpin",
            invitation: "Name the Mafia with the right seat marked as the Godfather.",
            art: GODFATHER_EMBLEM,
        },
        is_earned_by: |played| {
            let view = view(played);
            let marked = view.marks.0.seats_where(|mark| mark == Mark::Godfather);
            marked.len() == 1 && marked.first() == view.answer.and_then(|answer| answer.godfather)
        },
    },
    Achievement {
        trophy: Trophy {
            id: "no-loose-ends",
            name: "No Loose Ends",
            invitation: "Solve a Fiendish case with three stars.",
            art: emblem(cases::Claim::Detective),
        },
        is_earned_by: |played| is_flawless(played, Grade::Fiendish),
    },
];
