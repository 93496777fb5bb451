use cases::{Claim, Effort, Grade, Number, Report, Source};
use game_core::{Seats, Seed};

use crate::brute_force::{every_answer, fits, fits_despite};
use crate::{ENDLESS, casebook, sample};

#[test]
fn exactly_one_answer_fits() {
    for case in sample(usize::MAX) {
        let mut answers = every_answer(&case);
        answers.retain(|&answer| fits(&case, answer, case.seats()));
        assert_eq!(answers, [case.answer()], "{case:?}");
    }
}

#[test]
fn without_any_report_but_one_another_team_would_fit() {
    for case in sample(100) {
        let (mut rivals, team) = (every_answer(&case), case.answer().team);
        rivals.retain(|rival| rival.team != team);
        let is_idle = |&seat: &_| {
            !rivals.iter().any(|&rival| fits_despite(&case, rival, case.seats(), Seats::only(seat)))
        };
        assert!(case.seats().iter().filter(is_idle).count() <= 1, "{case:?}");
    }
}

#[test]
fn every_report_is_well_formed() {
    for case in sample(usize::MAX) {
        for (seat, report) in case.reports.entries() {
            let is_sound = match report {
                Report::Reporter { pair: [a, b], .. } => a != b,
                Report::Witness { suspects } => suspects.len() == 3,
                Report::Shadow { target, went_to } => target != seat && went_to != Some(target),
                Report::Lookout { target, visitors } => !visitors.contains(target),
                Report::Partner { partner } => {
                    case.reports[partner] == Report::Partner { partner: seat }
                }
                Report::Detective { .. } | Report::Bartender { .. } | Report::ExCon { .. } => true,
            };
            let names_self = report.claim() != Claim::Shadow && report.named().contains(seat);
            assert!(is_sound && !names_self, "seat {seat} of {case:?}");
            assert_eq!(report.named() - case.seats(), Seats::NONE);
        }
    }
}

#[test]
fn no_claim_gives_itself_away() {
    for (grade, cases) in Grade::ALL.into_iter().zip(&*ENDLESS) {
        let mut made = [[0; 2]; Claim::ALL.len()];
        for case in cases {
            let team = case.answer().team;
            for seat in case.seats() {
                made[case.claim(seat) as usize][usize::from(team.contains(seat))] += 1;
            }
        }
        let claims = Claim::ALL.into_iter().zip(made).filter(|(_, made)| *made != [0, 0]);
        assert_eq!(claims.clone().count(), if grade == Grade::Easy { 6 } else { 8 });
        for (claim, [town, mafia]) in claims {
            let percent = 100 * mafia / (town + mafia);
            assert!((20..45).contains(&percent), "{grade:?} {claim:?}: {percent}%");
        }
    }
}

#[test]
fn each_grade_has_its_table_and_its_depth() {
    let grades = [
        ((6, 2, false), 0..=0, 0),
        ((7, 2, false), 1..=1, 2),
        ((7, 2, true), 2..=3, 2),
        ((8, 3, true), 2..=4, 3),
    ];
    for ((table, supposes, longest), cases) in grades.into_iter().zip(&*ENDLESS) {
        for case in &cases[..100] {
            let effort = Effort::of(&case.proof());
            assert_eq!((case.reports.len(), case.mafia, case.godfather), table);
            assert!(supposes.contains(&effort.supposes) && effort.longest == longest, "{effort:?}");
        }
    }
}

#[test]
fn the_casebook_starts_small_and_never_gets_easier() {
    let mut known = Vec::new();
    for (number, case) in Number::all().zip(casebook()) {
        let before = known.len();
        known.extend(case.reports.iter().map(|report| report.claim()));
        known.sort();
        known.dedup();
        let new = known.len() - before;
        assert!(new <= 2 && (new == 0 || number.lesson().is_some()), "case {number}");
        assert!(number.next().is_none_or(|next| next.grade() >= number.grade()));
    }
    assert_eq!((known.len(), Number::all().count()), (Claim::ALL.len(), 40));
}

#[test]
fn the_week_runs_from_easy_to_fiendish() {
    let sunday: cases::Date = "2026-12-27".parse().unwrap();
    let grades: Vec<_> = sunday.week_so_far().into_iter().map(|day| day.grade().id()).collect();
    assert_eq!(grades, ["easy", "easy", "medium", "medium", "hard", "hard", "fiendish"]);
    assert_eq!(Source::Daily(sunday).case(Seed(1)), Source::Daily(sunday).case(Seed(2)));
}
