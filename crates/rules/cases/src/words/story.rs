//! The colour around a case: its crime, and how its suspects talk. None of it is a clue.

use club::Script;
use game_core::{Seat, Seed};

use super::report::report;
use super::title::title_words;
use crate::{Answer, Case, Report, Source};

const CRIMES: Script = Script(include_str!("crimes.txt"));
const ASIDES: Script = Script(include_str!("asides.txt"));
const CONFESSIONS: Script = Script(include_str!("confessions.txt"));

/// About how many letters of a report fit on a line of a phone.
const LINE: usize = 40;

/// What happened, in two sentences that account for the title. A hosted case has none.
pub fn crime(source: Source, seed: Seed) -> Option<String> {
    match source {
        Source::Casebook(number) => Some(CRIMES.get(number.title()).to_owned()),
        Source::Like(_) | Source::Murder { .. } => None,
        Source::Endless(_) | Source::Daily(_) => {
            let [adjective, noun] = title_words(source, seed);
            Some(CRIMES.get(noun).replace("{adjective}", &adjective.to_ascii_lowercase()))
        }
    }
}

/// A seat's report in its own voice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Testimony {
    pub before: &'static str,
    /// The exact sentence, which is all that is true or false.
    pub report: String,
    pub after: &'static str,
}

/// Its aside is one that costs a phone no further line, or else the shortest.
pub fn testimony(case: &Case, seat: Seat) -> Testimony {
    let report = report(case, seat);
    let room = report.len().next_multiple_of(LINE) - report.len() + "{}".len();
    let asides = || ASIDES.wordings(case.roster[seat].id());
    let fitting: Vec<_> = asides().filter(|aside| aside.len() <= room).collect();
    let aside = one_of(&fitting, case, seat).or_else(|| asides().min_by_key(|aside| aside.len()));
    let (before, after) = aside.and_then(|aside| aside.split_once("{}")).unwrap_or_default();
    Testimony { before, report, after }
}

/// What a Mafia says on being named.
pub fn confession(case: &Case, answer: Answer, seat: Seat) -> String {
    let rank = if answer.godfather == Some(seat) { "-godfather" } else { "" };
    let own = format!("{}{rank}", case.roster[seat].id());
    let partner = answer.team.without(seat).first();
    let lines = CONFESSIONS.wordings(if CONFESSIONS.has(&own) { &own } else { "anyone" });
    let lines: Vec<_> = lines.filter(|it| partner.is_some() || !it.contains("{partner}")).collect();
    (one_of(&lines, case, seat).unwrap_or_default())
        .replace("{role}", case.claim(seat).name())
        .replace("{partner}", case.name(partner.unwrap_or(seat)))
}

/// Chosen by the reports alone, so that it is the same at every visit and gives nothing away.
fn one_of(lines: &[&'static str], case: &Case, seat: Seat) -> Option<&'static str> {
    let named = case.reports.iter().copied().flat_map(Report::named).chain([seat]);
    let turn = named.fold(Seed(0), |turn, seat| turn.branch(seat.index() as u64));
    lines.get(turn.0.checked_rem(lines.len() as u64)? as usize).copied()
}
