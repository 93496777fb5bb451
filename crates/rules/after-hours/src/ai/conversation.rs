//! What a bot says when it has the floor. A few speak, and the rest show their leaning in silence.

use game_core::{Chance, Seat};

use super::opinion::Opinion;
use crate::view::Cue;
use crate::{Reason, Side, Speech, Statement};

/// How many accusations open a discussion, and how many seats speak after the player has.
const OPENING_ACCUSATIONS: usize = 3;
const REACTIONS: usize = 2;

pub(super) fn speak(opinion: &Opinion, chance: &mut Chance) -> Option<Statement> {
    let (view, history) = (opinion.view, &opinion.view.history);
    match view.cue {
        None => history.leaning(view.seat).is_none().then(|| accusation(opinion)),
        Some(Cue::Opening) => open(opinion, chance),
        Some(Cue::Answer) if matches!(history.talk().last()?.statement, Statement::Ask(_)) => {
            Some(accusation(opinion))
        }
        Some(Cue::Answer) => (!has_denied_the_same(opinion)).then_some(Statement::Deny),
        Some(Cue::Reaction) => react(opinion),
    }
}

/// Its suspect, with a reason that nobody has given if it has one.
fn accusation(opinion: &Opinion) -> Statement {
    let suspect = opinion.suspect();
    let any = || opinion.best_reason(suspect, Side::Mafia, |_| true);
    Statement::Accuse(suspect, fresh_reason(opinion, suspect, Side::Mafia).or_else(any))
}

fn fresh_reason(opinion: &Opinion, seat: Seat, side: Side) -> Option<Reason> {
    let history = &opinion.view.history;
    // A clash that has been put one way round is no news the other way round.
    let mirror = |reason| matches!(reason, Reason::Clash { other, day } if history.first_to_cite(other, Reason::Clash { other: seat, day }).is_some());
    opinion.best_reason(seat, side, |reason| {
        history.first_to_cite(seat, reason).is_none() && !mirror(reason)
    })
}

fn open(opinion: &Opinion, chance: &mut Chance) -> Option<Statement> {
    let (view, history) = (opinion.view, &opinion.view.history);
    if history.trusting().contains(view.seat) {
        return None;
    }
    let named = |side| {
        history
            .talk()
            .iter()
            .filter_map(move |said| said.statement.grounds().filter(|grounds| grounds.1 == side))
    };
    let accused: Vec<_> = named(Side::Mafia).map(|(seat, ..)| seat).collect();
    if let Some(&seat) = accused.last()
        && seat != view.seat
        && named(Side::Town).next().is_none()
        && chance.happens(0.4)
        && seat != opinion.suspect()
        && opinion.thinks_well_of(seat)
        && let Some(reason) = fresh_reason(opinion, seat, Side::Town)
    {
        return Some(Statement::Defend(seat, Some(reason)));
    }
    let suspect = opinion.suspect();
    let is_news = !accused.contains(&suspect);
    // The player always hears why the table has turned on them.
    let has_room = accused.len() < OPENING_ACCUSATIONS || (is_news && suspect == Seat::PLAYER);
    let reason = has_room.then(|| fresh_reason(opinion, suspect, Side::Mafia)).flatten();
    Some(match reason {
        Some(_) if is_news || accused.len() == 1 => Statement::Accuse(suspect, reason),
        None if has_room && is_news && (accused.is_empty() || suspect == Seat::PLAYER) => {
            Statement::Accuse(suspect, None)
        }
        _ => Statement::Lean(suspect),
    })
}

/// After the player has spoken: agrees, objects, holds its ground or changes its mind.
fn react(opinion: &Opinion) -> Option<Statement> {
    let (view, history) = (opinion.view, &opinion.view.history);
    let start = history.talk().iter().rposition(|said| said.speaker == Seat::PLAYER)?;
    let (prompt, since) = (history.talk()[start].statement, &history.talk()[start + 1..]);
    let is_voice = |said: &&Speech| !matches!(said.statement, Statement::Lean(_) | Statement::Deny);
    let is_said = |statement| since.iter().any(|said| said.statement == statement);
    let may_speak = since.iter().filter(is_voice).count() < REACTIONS
        && since.iter().all(|said| said.speaker != view.seat);
    let (before, suspect) = (history.leaning(view.seat), opinion.suspect());
    let is_waiting =
        history.trusting().contains(view.seat) && history.leaning(Seat::PLAYER).is_none();
    let lean = (before != Some(suspect) && !is_waiting).then_some(Statement::Lean(suspect));

    let topic = match prompt {
        Statement::Deny => Some((Seat::PLAYER, Side::Town)),
        _ => prompt.grounds().map(|(seat, side, _)| (seat, side)),
    };
    let Some((seat, side)) = topic.filter(|&(seat, _)| seat != view.seat) else { return lean };
    let breaks_its_word =
        side == Side::Mafia && history.trusting().contains(view.seat) && suspect != seat;
    let is_defended = since.iter().any(|said| matches!(said.statement, Statement::Defend(..)));
    let spoken = match (side, suspect == seat) {
        _ if breaks_its_word && !is_defended => {
            Some(Statement::Defend(seat, opinion.best_reason(seat, Side::Town, |_| true)))
        }
        _ if !may_speak => None,
        (Side::Mafia, true) => Some(Statement::Agree(seat)),
        (Side::Mafia, false) if is_defended => None,
        (Side::Mafia, false) if opinion.thinks_well_of(seat) => {
            Some(Statement::Defend(seat, fresh_reason(opinion, seat, Side::Town)))
        }
        (Side::Mafia, false) => before.filter(|&held| held == suspect).map(Statement::Agree),
        (Side::Town, true) => Some(match fresh_reason(opinion, seat, Side::Mafia) {
            Some(reason) => Statement::Accuse(seat, Some(reason)),
            None => Statement::Agree(seat),
        }),
        (Side::Town, false) if before == Some(seat) => Some(accusation(opinion)),
        (Side::Town, false) => {
            (!is_defended && opinion.thinks_well_of(seat)).then_some(Statement::Defend(seat, None))
        }
    };
    spoken.filter(|&statement| !is_said(statement)).or(lean)
}

/// Whether it has already answered an accusation on these grounds.
fn has_denied_the_same(opinion: &Opinion) -> bool {
    let Some((charge, earlier)) = opinion.view.history.talk().split_last() else { return false };
    charge.speaker != Seat::PLAYER && earlier.iter().any(|said| said.statement == charge.statement)
}
