//! The same words for a crime that is no game of Mafia: its seats are guilty or innocent.

use game_core::Seat;

use super::report::report;
use crate::{Case, Report, Source};

/// Each phrase comes before any that it contains.
const PHRASES: [(&str, &str); 15] = [
    ("The Mafia are", "The culprits are"),
    ("The Mafia is", "The culprit is"),
    ("every Mafia", "every culprit"),
    ("one Mafia", "one culprit"),
    ("A Mafia", "A culprit"),
    ("for both Mafia", "for both culprits"),
    ("is both Mafia", "is both culprits"),
    ("many Mafia", "many culprits"),
    ("more Mafia", "more"),
    ("Mafia", "guilty"),
    ("Town tell", "The innocent tell"),
    ("other Town", "other innocents"),
    ("Town report", "innocent’s report"),
    ("Town", "innocent"),
    (" home", " put"),
];

/// `text` as it is told in a case from `source`.
pub fn retold(source: Source, text: &str) -> String {
    let phrases = if source.is_hosted() { &PHRASES[..] } else { &[] };
    phrases.iter().fold(text.to_owned(), |text, (old, new)| text.replace(old, new))
}

/// A hosted case's report, in one line: "Drew reads as innocent."
pub fn statement(case: &Case, seat: Seat) -> String {
    let line = retold(Source::MURDER, &report(case, seat));
    match case.reports[seat] {
        Report::Witness { .. } => line.replace("is guilty", "did it"),
        _ => line,
    }
}
