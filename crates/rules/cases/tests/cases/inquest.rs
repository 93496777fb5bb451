//! What makes a murder fair, checked by the brute force alone. The example `murders` shares it.

use cases::{Case, Murder, Report};
use game_core::{Seat, Seats};

use crate::brute_force::{every_answer, fits};

pub fn seat_of(case: &Case, who: club::Character) -> Seat {
    case.roster.seat_of(who).expect("a suspect has a seat")
}

/// The pairs that fit before any statement, and after each.
pub fn fields(case: &Case) -> Vec<Vec<Seats>> {
    let field = |count| {
        let heard = Murder::WITNESSES[..count].iter().map(|&who| seat_of(case, who)).collect();
        let answers = every_answer(case).into_iter();
        answers.filter(|&answer| fits(case, answer, heard)).map(|answer| answer.team).collect()
    };
    (0..=Murder::WITNESSES.len()).map(field).collect()
}

/// Panics unless each statement narrows the field, and only the last proves anyone guilty.
pub fn assert_fair(murder: &Murder, fields: &[Vec<Seats>]) {
    let guilty: Seats = murder.guilty().map(|who| seat_of(&murder.case, who)).into_iter().collect();
    let (last, earlier) = fields.split_last().expect("there is a field before any statement");
    assert_eq!(last, &[guilty], "{murder:?}");
    assert!(fields.is_sorted_by(|before, after| before.len() > after.len()), "{murder:?}");
    for pairs in earlier {
        let in_every_pair = pairs.iter().fold(guilty, |seats, &pair| seats & pair);
        assert!(pairs.len() >= 3 && in_every_pair.is_empty(), "{murder:?}");
    }
}

/// What can be told of a report without knowing whom it names.
pub fn form(seat: Seat, report: Report) -> String {
    let finding = match report {
        Report::Detective { reads_mafia, .. } => format!("reads guilty: {reads_mafia}"),
        Report::Reporter { same, .. } => format!("same: {same}"),
        Report::Bartender { reading_mafia, .. } => format!("counts {reading_mafia}"),
        Report::Shadow { went_to: None, .. } => "stayed".to_owned(),
        Report::Shadow { went_to, .. } if went_to == Some(seat) => "came".to_owned(),
        Report::Shadow { .. } => "went".to_owned(),
        Report::Lookout { visitors, .. } => format!("counts {}", visitors.len()),
        Report::Witness { .. } | Report::ExCon { .. } | Report::Partner { .. } => "any".to_owned(),
    };
    format!("{}, {finding}", report.claim().id())
}
