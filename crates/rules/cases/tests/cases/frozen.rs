//! A released case never changes under its date, number or link. Never edit these checksums.

use cases::{Case, Date, Report, Source};
use game_core::{Seat, Seats, Seed};

use crate::{ENDLESS, casebook};

pub fn checksum(cases: impl IntoIterator<Item = Case>) -> u64 {
    let bits = |seats: Seats| seats.iter().map(|seat| 1 << seat.index()).sum::<u64>();
    let finding = |report| match report {
        Report::Detective { reads_mafia: yes, .. } | Report::Reporter { same: yes, .. } => {
            yes.into()
        }
        Report::Bartender { reading_mafia, .. } => reading_mafia.into(),
        Report::Shadow { target, .. } | Report::Lookout { target, .. } => target.index() as u64,
        Report::Witness { .. } | Report::ExCon { .. } | Report::Partner { .. } => 0,
    };
    let numbers = cases.into_iter().flat_map(|case| {
        let of_seat = move |seat: Seat| {
            let (report, character) = (
                case.reports[seat],
                club::Roster::REGULARS.seat_of(case.roster[seat]).unwrap().index() as u64,
            );
            [character, report.claim() as u64, bits(report.named()), finding(report)]
        };
        case.seats().iter().flat_map(of_seat).chain([case.mafia as u64, case.godfather.into()])
    });
    numbers.fold(Seed(0), Seed::branch).0
}

#[test]
fn seeds_deal_the_same_cases_for_good() {
    let sums = ENDLESS.each_ref().map(|cases| checksum(cases[..500].iter().copied()));
    assert_eq!(
        sums,
        [153411162444208130, 612832277929034440, 2534285674655504805, 3047937866901848716]
    );
}

#[test]
fn the_casebook_stays_as_it_is() {
    assert_eq!(checksum(casebook()), 13756057464211925400);
}

#[test]
fn dates_have_the_same_cases_for_good() {
    const DAY_MS: u64 = 86_400_000;
    let days = (20_800..20_870).map(|day| Source::Daily(Date::at(day * DAY_MS)).case(Seed(0)));
    assert_eq!(checksum(days), 14808290212246949699);
}
