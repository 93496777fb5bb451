use cases::{Answer, Case, Facts, Hint, Lead, Mark, Marks, Part, Standing, words};
use game_core::{Chance, Seat, Seed};

use crate::proofs::check;
use crate::sample;

fn right_mark(answer: Answer, seat: Seat) -> Mark {
    if answer.team.contains(seat) { Mark::Mafia } else { Mark::Town }
}

fn solved(case: &Case) -> Marks {
    let answer = case.answer();
    let exact = |seat| match answer.part(seat) {
        Part::Godfather => Mark::Godfather,
        Part::Town | Part::Goon => right_mark(answer, seat),
    };
    Marks(Marks::blank(case).0.map(|seat, _| exact(seat)))
}

/// Checks that the hint starts from right marks alone, and returns what it then knows.
fn check_from_truth(case: &Case, hint: &Hint) -> Facts {
    let answer = case.answer();
    let mut cited = Facts::default();
    let mut known = Facts::default();
    for step in &hint.steps {
        cited = cited.and(step.given.beyond(known));
        known = known.and(step.finds.unwrap());
    }
    for (seat, part) in cited.ruled_out() {
        assert!(hint.marks.0[seat] != Mark::Blank && answer.part(seat) != part, "{hint:?}");
    }
    check(case, &hint.steps, cited.and(Facts::at_first(case))).unwrap()
}

#[test]
fn from_any_right_marks_hints_lead_seat_by_seat_to_the_answer() {
    let mut chance = Chance::new(Seed(1));
    for case in sample(40) {
        let keep = |_, &mark: &Mark| if chance.below(4) == 0 { mark } else { Mark::Blank };
        let mut marks = Marks(solved(&case).0.map(keep));
        while let hint @ Hint { lead: Lead::Next(seat), .. } = Hint::new(&case, marks) {
            assert_eq!(marks.0[seat], Mark::Blank);
            let known = check_from_truth(&case, &hint);
            assert!((known.town() | known.mafia()).contains(seat));
            marks.0[seat] = right_mark(case.answer(), seat);
        }
        assert_eq!(marks.team(), case.answer().team);
    }
}

#[test]
fn a_wrong_mark_is_told_first_and_disproved() {
    let mut chance = Chance::new(Seed(2));
    for case in sample(40) {
        let (answer, truth) = (case.answer(), solved(&case));
        let seat = chance.pick_seat(case.seats()).unwrap();
        let mut wrong = Mark::offered(&case).to_vec();
        wrong.retain(|mark| ![Mark::Blank, right_mark(answer, seat), truth.0[seat]].contains(mark));
        let mut marks =
            Marks(truth.0.map(|_, &m| if chance.below(2) == 0 { m } else { Mark::Blank }));
        marks.0[seat] = *chance.pick(&wrong).unwrap();

        let hint = Hint::new(&case, marks);
        assert_eq!(hint.lead, Lead::Mistake(seat));
        assert!(words::hint(&case, &hint)[0].starts_with("One of your marks is wrong."));
        let known = check_from_truth(&case, &hint);
        assert!(match marks.0[seat] {
            Mark::Town => known.mafia().contains(seat),
            Mark::Mafia => known.town().contains(seat),
            Mark::Godfather | Mark::Blank => !known.allows(seat, Part::Godfather),
        });
    }
}

#[test]
fn a_supposition_breaks_a_report_unless_it_is_the_answer() {
    for case in sample(15) {
        for answer in crate::brute_force::every_answer(&case) {
            let mut marks = Marks::blank(&case);
            answer.team.iter().for_each(|seat| marks.0[seat] = Mark::Mafia);
            answer.godfather.into_iter().for_each(|seat| marks.0[seat] = Mark::Godfather);
            let trial = case.trial(marks).unwrap();
            let broken = trial.standings.seats_where(|standing| standing == Standing::Broken);
            assert_eq!(trial.solves, answer == case.answer());
            assert_eq!(broken.is_empty(), trial.solves);
            assert!((broken & answer.team).is_empty());
        }
        assert_eq!(case.trial(Marks(Marks::blank(&case).0.map(|_, _| Mark::Mafia))), None);
    }
}
