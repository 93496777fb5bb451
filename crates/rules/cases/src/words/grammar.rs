//! Seats and known facts as clauses.

use club::{list, number};
use game_core::{Seat, Seats};

use crate::{Case, Claim, Facts, Part};

/// "Avery, Blair and Drew"
pub fn names(case: &Case, seats: Seats) -> String {
    case.viewer().subjects(seats, "and")
}

/// "the one Mafia", "both Mafia" or "all three Mafia"
pub(super) fn all_mafia(case: &Case) -> String {
    match case.mafia {
        1 => "the one Mafia".to_owned(),
        2 => "both Mafia".to_owned(),
        more => format!("all {} Mafia", number(more)),
    }
}

/// "Avery and Blair are Town, and Drew is Mafia"
pub(super) fn clause(case: &Case, facts: Facts) -> String {
    let known = facts.and(Facts::at_first(case));
    let mut seats = facts.seats();
    let mut parts = Vec::new();
    while let Some(first) = seats.first() {
        let [one, many] = predicate(case, known, first);
        let alike: Seats = seats.iter().filter(|&s| predicate(case, known, s)[0] == one).collect();
        parts.push(format!("{} {}", names(case, alike), if alike.len() > 1 { many } else { one }));
        seats = seats - alike;
    }
    let has_lists = parts.len() < facts.seats().len();
    match &parts[..] {
        [most @ .., end] if has_lists && !most.is_empty() => {
            format!("{}, and {end}", most.join(", "))
        }
        _ => list(parts, "and"),
    }
}

/// What is known of a seat, as said of one seat and of several.
fn predicate(case: &Case, known: Facts, seat: Seat) -> [&'static str; 2] {
    let is_ex_con = case.claim(seat) == Claim::ExCon;
    match Part::ALL.map(|part| known.allows(seat, part)) {
        [true, false, false] => ["is Town", "are Town"],
        [false, true, false] if case.godfather => {
            ["is Mafia (not the Godfather)", "are Mafia (not the Godfather)"]
        }
        [false, true, _] => ["is Mafia", "are Mafia"],
        [false, false, _] => ["is the Godfather", "are each the Godfather"],
        [true, false, true] if is_ex_con => {
            ["is Town or the Godfather", "are each Town or the Godfather"]
        }
        [true, false, true] => ["reads as Town", "read as Town"],
        [true, true, false] => ["is not the Godfather", "are not the Godfather"],
        [true, true, true] => ["could be anything", "could be anything"],
    }
}
