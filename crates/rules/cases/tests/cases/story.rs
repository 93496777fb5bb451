use std::collections::BTreeSet;

use cases::{Grade, Number, Source, words};
use game_core::Seed;

use crate::sample;

#[test]
fn every_title_has_a_crime_of_two_sentences_that_fit_a_phone() {
    let casebook = Number::all().map(|number| (Source::Casebook(number), Seed(0)));
    let endless = (0..3000).map(|seed| (Source::Endless(Grade::Easy), Seed(seed)));
    let mut crimes = BTreeSet::new();
    for (source, seed) in casebook.chain(endless) {
        let (title, crime) = (words::title(source, seed), words::crime(source, seed).unwrap());
        assert!(crime.chars().count() <= 112 && crime.contains(". "), "{crime}");
        if let Source::Endless(_) = source {
            let thing = title.to_lowercase().replace("the ", "");
            assert!(crime.contains(&thing), "{title}: {crime}");
        }
        crimes.insert(crime);
    }
    assert!(crimes.len() > 600, "{}", crimes.len());
}

#[test]
fn every_suspect_has_an_aside_that_leaves_the_report_whole_and_adds_no_clue() {
    for case in sample(50) {
        for seat in case.seats() {
            let testimony = words::testimony(&case, seat);
            assert_eq!(testimony.report, words::report(&case, seat));
            let aside = [testimony.before, testimony.after].concat();
            let mut clues = case.seats().iter().map(|it| case.name(it)).chain(["Town", "Mafia"]);
            assert!(!aside.is_empty() && !clues.any(|clue| aside.contains(clue)), "{aside}");
        }
    }
}

#[test]
fn most_confessions_in_the_casebook_are_heard_only_once() {
    let confessions: Vec<_> = sample(0)
        .flat_map(|case| {
            let answer = case.answer();
            answer.team.iter().map(move |seat| words::confession(&case, answer, seat))
        })
        .collect();
    assert!(confessions.iter().all(|it| !it.is_empty() && !it.contains('{')));
    let distinct = confessions.iter().collect::<BTreeSet<_>>().len();
    assert!(distinct * 3 > confessions.len() * 2, "{distinct} of {}", confessions.len());
}
