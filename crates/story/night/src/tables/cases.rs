//! The cases of chapters 3, 8 and 11. Each can be lost.

use cases::{Attempt, Case, Clue, Group, Number, Rule, Search, Setup, Source, Terms};
use club::{Character, Idea};
use game_core::{Game, Seat, Seed};

use crate::Chapter;

/// A petty crime among the chapter's cast, like the casebook's case that brings in the same idea.
pub(crate) fn puzzle(chapter: Chapter, roll: u16) -> Setup {
    let model =
        if chapter.idea() == Idea::Visits { Number::CROSSED_WIRES } else { Number::CLOSING_TIME };
    Setup::new(Source::Like(model), Terms::strict(chapter.cast(), 0)).starting_at(roll)
}

/// The murder, as far as it has been heard.
pub(crate) fn notebook(roll: u16, heard: usize, hints: u8) -> Setup {
    Setup::new(Source::Murder { heard }, Terms::strict(&[], hints.into())).starting_at(roll)
}

/// Whether the setup's own roll makes a case that will do, so that dealing it needs no search.
pub(crate) fn is_found(setup: Setup, seed: Seed) -> bool {
    let teaches_visits = setup.source == Source::Like(Number::CROSSED_WIRES);
    Search::new(setup, seed).step().is_some_and(|case| !teaches_visits || opens_with_a_clash(&case))
}

/// The table works the proof's first step for a newcomer, so that step must turn on a visit.
fn opens_with_a_clash(case: &Case) -> bool {
    let is_clash = |group: &Group| matches!(group.clue, Clue::Clash(_));
    matches!(&case.proof()[0].rule, Rule::CountOut(groups) if groups.iter().any(is_clash))
}

pub(crate) fn is_won(attempt: &Attempt) -> bool {
    !attempt.winners().is_empty()
}

pub(crate) fn guilty(attempt: &Attempt) -> Vec<Character> {
    let case = attempt.view(Seat::PLAYER).case;
    case.answer().team.iter().map(|seat| case.roster[seat]).collect()
}

#[cfg(test)]
mod tests {
    use cases::Murder;

    use super::*;

    fn found(setup: impl Fn(u16) -> Setup, seed: Seed) -> Case {
        let roll = (0..).find(|&roll| is_found(setup(roll), seed)).unwrap();
        Attempt::deal(&setup(roll), seed, &mut |_, _| {}).view(Seat::PLAYER).case
    }

    #[test]
    fn a_petty_crime_seats_its_chapters_cast_and_turns_on_visits_only_when_they_are_taught() {
        let chapters = [Chapter::ALL[2], Chapter::ALL[7]].into_iter().cycle();
        for (chapter, seed) in chapters.zip((0..60).map(Seed)) {
            let case = found(|roll| puzzle(chapter, roll), seed);
            let seated: Vec<_> = case.seats().iter().map(|seat| case.roster[seat]).collect();
            assert_eq!(seated, chapter.cast());
            assert_eq!(opens_with_a_clash(&case), chapter.idea() == Idea::Visits);
        }
    }

    #[test]
    fn the_notebook_holds_the_murder_that_the_command_prints() {
        for seed in (0..10).map(Seed) {
            let whole = found(|roll| notebook(roll, Murder::WITNESSES.len(), 2), seed);
            assert_eq!(whole, Source::MURDER.case(seed));
        }
    }
}
