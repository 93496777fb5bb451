//! Roles, reports and clashes in words. The reports are worded as they are in After Hours.

use after_hours::{Report as Told, Side};
use game_core::Seat;

use crate::{Case, Claim, Clash, Report};

/// The report as After Hours would file it. A Partner vouches.
fn told(case: &Case, seat: Seat) -> Told {
    let named = case.reports[seat].named();
    match case.reports[seat] {
        Report::Detective { target, reads_mafia } => {
            Told::Checked { seat: target, reads: side(reads_mafia) }
        }
        Report::Reporter { same, .. } => Told::Compared { pair: named, same },
        Report::Bartender { reading_mafia, .. } => {
            Told::Counted { neighbours: named, mafia: reading_mafia }
        }
        Report::Witness { .. } => Told::Witnessed { seats: named },
        Report::ExCon { cleared: seat } | Report::Partner { partner: seat } => {
            Told::Vouched { seat }
        }
        Report::Shadow { target, went_to } => Told::Followed { seat: target, to: went_to },
        Report::Lookout { target, visitors } => Told::Watched { seat: target, visitors },
    }
}

/// A reading of one seat, in the present. After Hours tells it in the past, since its readings
/// change from night to night. Of two seats, the two tenses are spelled alike.
fn present_reading(case: &Case, seat: Seat) -> Option<String> {
    match case.reports[seat] {
        Report::Detective { target, reads_mafia } => {
            Some(format!("{} reads as {}", case.name(target), side(reads_mafia).name()))
        }
        Report::Bartender { neighbours, reading_mafia } => {
            let [a, b] = neighbours.map(|seat| case.name(seat));
            match reading_mafia {
                0 => Some(format!("{a} and {b} both read as Town")),
                1 => Some(format!("{a} or {b} reads as Mafia, not both")),
                _ => None,
            }
        }
        Report::Reporter { .. }
        | Report::Witness { .. }
        | Report::ExCon { .. }
        | Report::Shadow { .. }
        | Report::Lookout { .. }
        | Report::Partner { .. } => None,
    }
}

fn side(is_mafia: bool) -> Side {
    if is_mafia { Side::Mafia } else { Side::Town }
}

/// What the seat says: "Gray reads as Mafia."
pub fn report(case: &Case, seat: Seat) -> String {
    match (case.reports[seat], present_reading(case, seat)) {
        (Report::Partner { partner }, _) => {
            format!("{} is my Partner, and Town.", case.name(partner))
        }
        (_, Some(reading)) => format!("{reading}."),
        (_, None) => told(case, seat).sentence(seat, case.viewer()),
    }
}

/// What it asserts, to stand inside a sentence.
pub(super) fn assertion(case: &Case, seat: Seat) -> String {
    present_reading(case, seat).unwrap_or_else(|| told(case, seat).clause(seat, case.viewer()))
}

pub fn true_when(case: &Case, seat: Seat) -> String {
    match present_reading(case, seat) {
        Some(reading) => format!("True exactly when {reading}."),
        None => told(case, seat).true_when(seat, case.viewer()),
    }
}

/// Where the seat was if it is Town: "visited Gray". None in a case where nobody was watching.
pub fn whereabouts(case: &Case, seat: Seat) -> Option<String> {
    let matters = case.reports.iter().any(|report| report.is_sighting());
    matters.then(|| went(case, case.reports[seat].visit()))
}

fn went(case: &Case, to: Option<Seat>) -> String {
    to.map_or("stayed home".to_owned(), |seat| format!("visited {}", case.name(seat)))
}

/// What a real one knows, in a sentence.
pub fn role(claim: Claim) -> &'static str {
    match claim {
        Claim::Detective => "Visits a seat, and learns how it reads.",
        Claim::Reporter => "Learns whether two seats read the same.",
        Claim::Bartender => "Learns how many of the two seats alongside read as Mafia.",
        Claim::Witness => "Knows three seats, at least one of them really Mafia.",
        Claim::ExCon => "Knows one seat that is really Town. Is Town too, but reads as Mafia.",
        Claim::Shadow => "Visits a seat, and learns whom that seat visited.",
        Claim::Lookout => "Visits a seat, and learns who else visited it.",
        Claim::Partner => "One of a pair who vouch for each other: both are Town, or both Mafia.",
    }
}

/// "Two are Mafia, one the Godfather."
pub fn briefing(case: &Case) -> String {
    let count = ["None are", "One is", "Two are", "Three are"][case.mafia];
    format!("{count} Mafia{}.", if case.godfather { ", one the Godfather" } else { "" })
}

/// "14 pairs still fit"
pub fn still_fitting(case: &Case) -> String {
    format!("{} pairs still fit", case.answers_that_fit())
}

fn has_ex_con(case: &Case) -> bool {
    case.reports.iter().any(|report| report.claim() == Claim::ExCon)
}

/// What most needs knowing in this case, in one line of a phone.
pub fn rules(case: &Case) -> &'static str {
    match (case.godfather, has_ex_con(case)) {
        (false, false) => "Only the Mafia may lie.",
        (false, true) => "Only the Mafia may lie. A real Ex-con reads as Mafia.",
        (true, false) => "Only the Mafia may lie. The Godfather reads as Town.",
        (true, true) => reading_rule(case),
    }
}

/// How seats read in this case, with only the exceptions that it has.
pub fn reading_rule(case: &Case) -> &'static str {
    match (case.godfather, has_ex_con(case)) {
        (false, false) => "A reading shows a seat’s side, Town or Mafia.",
        (false, true) => "Seats read as they are, but a real Ex-con as Mafia.",
        (true, false) => "Seats read as they are, but the Godfather as Town.",
        (true, true) => "The Godfather reads as Town, a real Ex-con as Mafia.",
    }
}

/// A reminder for a report that tells how someone who claims Ex-con reads.
pub(super) fn ex_con_note(case: &Case, seat: Seat) -> Option<String> {
    let report = case.reports[seat];
    let ex_con = report.named().iter().find(|&named| case.claim(named) == Claim::ExCon)?;
    let unless = if case.godfather { "unless the Godfather" } else { "real or fake" };
    let note = format!("As an Ex-con, {} reads as Mafia, {unless}.", case.name(ex_con));
    report.is_reading().then_some(note)
}

/// Why two seats can't both be Town, as a sentence.
pub(super) fn clash(case: &Case, clash: Clash) -> String {
    let [first, second] = clash.pair();
    let [a, b] = [first, second].map(|seat| case.name(seat));
    let role = case.claim(second).name();
    match clash {
        Clash::SameRole(..) => format!("{a} and {b} both claim {role}, and Town has at most one."),
        Clash::Sighting { .. } => {
            let (seen, story) = (assertion(case, first), went(case, case.reports[second].visit()));
            format!("{a} says that {seen}, but {b}, if a real {role}, {story}.")
        }
        Clash::Watchers { .. } => {
            let [one, other] = [first, second].map(|seat| assertion(case, seat));
            format!("{a} says that {one}, but {b} says that {other}.")
        }
    }
}
