use cases::{Answer, Case, Facts, Rule, Source, Step, words};
use game_core::Seats;

use crate::brute_force::{every_answer, fits};
use crate::sample;

fn agrees(answer: Answer, facts: Facts) -> bool {
    facts.ruled_out().all(|(seat, part)| answer.part(seat) != part)
}

/// Checks that each step cites only what is `known` by then, and that what it says follows from
/// what it cites. Returns all that is known at the end, or none after a contradiction.
pub fn check(case: &Case, steps: &[Step], mut known: Facts) -> Option<Facts> {
    for (index, step) in steps.iter().enumerate() {
        assert!(step.given.beyond(known).is_empty(), "{step:?} cites the unproven in {case:?}");
        let mut answers = every_answer(case);
        answers.retain(|&answer| agrees(answer, step.given));
        for &answer in answers.iter().filter(|&&answer| fits(case, answer, step.speakers())) {
            let follows = step.finds.is_some_and(|finds| agrees(answer, finds));
            assert!(follows, "{answer:?} refutes {step:?} in {case:?}");
        }
        match &step.rule {
            Rule::Suppose { assumed, steps } => {
                assert!(!steps.iter().any(|inner| matches!(inner.rule, Rule::Suppose { .. })));
                assert_eq!(check(case, steps, step.given.and(*assumed)), None, "{step:?}");
            }
            Rule::CountOut(groups) => {
                let mut taken = step.given.mafia();
                for group in groups {
                    let escapes = |&answer: &Answer| {
                        (answer.team & group.seats).is_empty()
                            && fits(case, answer, group.clue.speakers())
                    };
                    assert!(!answers.iter().any(escapes), "{group:?} in {case:?}");
                    assert_eq!(taken & group.seats, Seats::NONE);
                    taken = taken | group.seats;
                }
            }
            Rule::Trust(_) | Rule::Catch(_) | Rule::Clash(_) | Rule::Count(_) => {}
        }
        let Some(finds) = step.finds else {
            assert_eq!(index + 1, steps.len());
            return None;
        };
        assert!(!finds.beyond(known).is_empty(), "{step:?} tells nothing new");
        known = known.and(finds);
    }
    Some(known)
}

#[test]
fn every_step_follows_from_those_before_and_the_last_finds_the_mafia() {
    for case in sample(250) {
        let known = check(&case, &case.proof(), Facts::at_first(&case));
        assert_eq!(known.map(Facts::mafia), Some(case.answer().team));
    }
}

#[test]
fn every_paragraph_is_whole_sentences_that_name_what_their_step_uses() {
    for case in sample(100) {
        let proof = case.proof();
        for (step, paragraphs) in proof.iter().zip(words::proof(&case, &proof)) {
            for text in &paragraphs {
                let is_whole = text.starts_with(char::is_uppercase) && text.ends_with('.');
                let has_gap =
                    ["  ", " .", " ,", "could be anything"].iter().any(|g| text.contains(g));
                assert!(is_whole && !has_gap, "{text}");
            }
            let about = step.finds.into_iter().flat_map(Facts::ruled_out).map(|(seat, _)| seat);
            for seat in step.speakers() | about.collect() {
                assert!(paragraphs.concat().contains(case.name(seat)), "{paragraphs:?}");
            }
        }
    }
}

#[test]
fn a_proof_reads_as_plain_sentences() {
    let solutions: Vec<_> =
        sample(1).skip(40).map(|case| words::solution(&case, Source::default())).collect();
    insta::assert_snapshot!(solutions.join("\n\n"));
}

#[test]
fn every_wrong_answer_is_shown_a_clue_that_it_breaks() {
    for case in sample(15) {
        let right = case.answer().team;
        assert_eq!(case.objections(right), []);
        for answer in every_answer(&case).into_iter().filter(|answer| answer.team != right) {
            let mut objections = case.objections(answer.team);
            objections.retain(|it| it.godfather.is_none() || it.godfather == answer.godfather);
            let [objection] = objections[..] else { panic!("{answer:?} in {case:?}") };
            assert!(!fits(&case, answer, objection.clue.speakers()));
        }
    }
}

#[test]
fn a_supposition_never_says_again_what_it_has_just_said() {
    for case in sample(100) {
        for paragraphs in words::proof(&case, &case.proof()) {
            let text = paragraphs.join(" ").replace(" both read", " read");
            let sentences: Vec<_> = text.split_terminator('.').map(str::trim).collect();
            for pair in sentences.windows(2) {
                let openings = ["So ", "Recall that ", "We know that "];
                let next = openings.iter().find_map(|it| pair[1].strip_prefix(it));
                let opening = next.unwrap_or(pair[1]).split(", so ").next().unwrap();
                let repeats = ["that ", "so ", "So "].map(|lead| format!("{lead}{opening}"));
                assert!(!repeats.iter().any(|it| pair[0].ends_with(it)), "{pair:?}");
            }
        }
    }
}
