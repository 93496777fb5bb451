//! What the Mafia say when they are unmasked.

use club::Script;
use game_core::Seat;

use crate::{Answer, Case, Report};

const CONFESSIONS: Script = Script(include_str!("confessions.txt"));

/// What a Mafia says on being named. It is the same each time that the case is solved.
pub fn confession(case: &Case, answer: Answer, seat: Seat) -> String {
    let rank = if answer.godfather == Some(seat) { "-godfather" } else { "" };
    let own = format!("{}{rank}", case.roster[seat].id());
    let lines: Vec<_> =
        CONFESSIONS.wordings(if CONFESSIONS.has(&own) { &own } else { "anyone" }).collect();
    let named = case.reports.iter().copied().flat_map(Report::named);
    let turn = named.map(Seat::index).sum::<usize>() + seat.index();
    lines[turn % lines.len()].replace("{role}", case.claim(seat).name())
}
