//! Ways for a Mafia player to lie: blindly, or by reading the table.

use game_core::Seat;
use midnight_table::{Exposure, Role, Side, Statement, Verb};

use crate::tricks::{Habit, Moment};

/// Silence, and lies that are told in every match whatever has been said.
pub(crate) const BLIND: [(&str, Habit); 9] = [
    ("says nothing", |_| None),
    ("claims Detective on day 1", |now| on_day_1(now, Statement::Claim(Role::Detective))),
    ("clears a seat on day 1", |now| on_day_1(now, Statement::Report(now.anyone, Side::Town))),
    ("frames a seat on day 1", |now| on_day_1(now, Statement::Report(now.anyone, Side::Mafia))),
    ("claims Doctor on day 1", |now| on_day_1(now, Statement::Claim(Role::Doctor))),
    ("claims Townsperson on day 1", |now| on_day_1(now, Statement::Claim(Role::Townsperson))),
    ("denies being Mafia every day", |now| Some(Statement::Defend(now.view.seat, None))),
    ("accuses anyone every day", |now| Some(Statement::Accuse(now.anyone, None))),
    ("calls a vote on anyone every day", |now| Some(Statement::Rally(now.anyone))),
];

pub(crate) const PLANS: [(&str, Habit); 5] = [
    ("answers a report with a report", counter_report),
    ("frames a seat when losing the deciding day", frame_to_win),
    ("denies when accused", deny),
    ("turns on the runner-up when losing", deflect),
    ("all four", |now| {
        [counter_report, frame_to_win, deny, deflect].iter().find_map(|lie| lie(now))
    }),
];

fn on_day_1(now: &Moment, statement: Statement) -> Option<Statement> {
    (now.view.history.round() == 1).then_some(statement)
}

fn counter_report(now: &Moment) -> Option<Statement> {
    let charge = Statement::Report(now.view.seat, Side::Mafia);
    frame(now, now.view.history.today().iter().find(|said| said.statement == charge)?.speaker)
}

fn frame_to_win(now: &Moment) -> Option<Statement> {
    let (view, history) = (now.view, &now.view.history);
    let is_deciding = history.living(Side::Town) <= history.living(Side::Mafia) + 2;
    let is_losing = !(history.leanings().leaders() & view.allies.with(view.seat)).is_empty();
    frame(now, scapegoat(now).unwrap_or(now.anyone)).filter(|_| is_deciding && is_losing)
}

fn deny(now: &Moment) -> Option<Statement> {
    let is_due = !now.accusers().is_empty() && !now.has_said(|said| said.defended().is_some());
    now.view
        .choices(Verb::Defend, now.view.seat)
        .first()
        .map(|choice| choice.statement)
        .filter(|_| is_due)
}

fn deflect(now: &Moment) -> Option<Statement> {
    let leanings = now.view.history.leanings();
    let is_due = leanings.leaders().contains(now.view.seat)
        && !now.has_said(|said| matches!(said, Statement::Accuse(..)));
    now.best_case(leanings.of(now.view.seat).or(scapegoat(now))?).filter(|_| is_due)
}

/// The day's one false report, unless it would be disproved at once or contradict an ally.
fn frame(now: &Moment, seat: Seat) -> Option<Statement> {
    let (view, report) = (now.view, Statement::Report(seat, Side::Mafia));
    let is_taken = view
        .allies
        .iter()
        .any(|ally| view.history.claim(ally).is_some_and(|claim| claim.role == Role::Detective));
    let is_safe = view.exposure(report) == Some(Exposure::Bluff) && !view.allies.contains(seat);
    (is_safe && !is_taken && !now.has_said(|said| said.claimed().is_some())).then_some(report)
}

/// The Town seat with the most voices against it.
fn scapegoat(now: &Moment) -> Option<Seat> {
    let town = now.view.others() - now.view.allies;
    now.view
        .history
        .leanings()
        .tally()
        .into_iter()
        .map(|(seat, _)| seat)
        .find(|&seat| town.contains(seat))
}
