//! Three ways to go at a case, for measuring how much its reasoning matters.

use std::cmp::Reverse;

use game_core::{Bot, Chance, Game, Seat, Seats};

use crate::{Attempt, Facts, Move, Report, View};

impl Bot for Attempt {
    type Hunch = ();

    fn hunch(&self, _seat: Seat) {}

    fn random(&self, seat: Seat, chance: &mut Chance) -> Move {
        *chance.pick(&self.legal_moves(seat)).expect("an open case has a move")
    }

    /// Names the untried team that is accused the most.
    fn casual(view: &View, (): &(), chance: &mut Chance) -> Move {
        if !view.case.unheard.is_empty() {
            return ponder(view);
        }
        let blame = |seat| view.case.reports.iter().map(|&report| blame(report, seat)).sum::<i32>();
        let mut teams: Vec<_> = view.case.teams().collect();
        teams.retain(|team| !view.wrong_answers.contains(team));
        chance.shuffle(&mut teams);
        teams.sort_by_key(|team| Reverse(team.iter().map(blame).sum::<i32>()));
        Move::Name(teams.first().copied().unwrap_or(Seats::NONE))
    }

    /// Names the team that the proof finds.
    fn expert(view: &View, _chance: &mut Chance) -> Move {
        if !view.case.unheard.is_empty() {
            return ponder(view);
        }
        let found = view.case.proof().into_iter().filter_map(|step| step.finds);
        Move::Name(found.fold(Facts::default(), Facts::and).mafia())
    }
}

/// A move that changes no mark, for a case that can't be answered yet.
fn ponder(view: &View) -> Move {
    if view.supposed.is_some() { Move::Drop } else { Move::Suppose }
}

/// How hard a report points at `seat`, in sixths of a plain accusation.
fn blame(report: Report, seat: Seat) -> i32 {
    let weight = match report {
        Report::Detective { reads_mafia: true, .. } => 6,
        Report::Detective { .. } | Report::ExCon { .. } | Report::Partner { .. } => -6,
        Report::Reporter { same: false, .. } => 3,
        Report::Bartender { reading_mafia, .. } => [-6, 3, 6][usize::from(reading_mafia)],
        Report::Witness { .. } => 2,
        Report::Reporter { .. } | Report::Shadow { .. } | Report::Lookout { .. } => 0,
    };
    if report.named().contains(seat) { weight } else { 0 }
}
