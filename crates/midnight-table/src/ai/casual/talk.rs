//! Casual talk: an opening of at most four lines, and a short answer to each of the player's.

use table::{Chance, Seat};

use super::{odds, suspicion};
use crate::ai::conversation::Conversation;
use crate::ai::cue::{Cue, could_pose_as, impostors};
use crate::ai::draw;
use crate::cast::character;
use crate::{Role, Side, Statement, View};

const OPENING_LINES: usize = 4;
const ANSWER_LINES: usize = 2;
/// The nerve that the Doctor needs to contradict an impostor, and so become a target.
const DOCTOR_OBJECTS: f32 = 0.65;
/// How often the boldest Mafia, once reported, claims to be the real Detective.
const COUNTER_BLUFF: f32 = 0.5;

pub(in crate::ai) fn speak(view: &View, chance: &mut Chance) -> Option<Statement> {
    let cue = Cue::new(view);
    if let Some(duty) = detective_duty(view, &cue).filter(|&duty| view.may_say(duty)) {
        return Some(duty);
    }
    if view.seat == Seat::PLAYER {
        return None;
    }
    let has_room = has_room(view, &cue);
    if (has_room || cue.prompt.is_some())
        && let Some(claim) = forced_claim(view, &cue, chance).filter(|&claim| view.may_say(claim))
    {
        return Some(claim);
    }
    if !has_room || cue.own_lines > 0 && cue.challenge.is_none() {
        return None;
    }

    let suspicion = suspicion(view);
    let suspect = draw(view.others() - view.allies, chance, &|seat| suspicion[seat]);
    let conversation =
        Conversation { view, cue: &cue, odds: odds(view), suspect, goes_by_gut: true };
    let eagerness = character(view.seat).chatter * if cue.prompt.is_some() { 0.7 } else { 1.0 };
    conversation.contribute(eagerness, chance)
}

/// The opening's last line is kept until the Detective, whoever that is, has had a turn.
fn has_room(view: &View, cue: &Cue) -> bool {
    if cue.prompt.is_some() {
        return cue.lines < ANSWER_LINES;
    }
    let history = &view.history;
    let detective_is_done = view.unheard.without(view.seat).is_empty()
        || history.revealed_as(Role::Detective).is_some()
        || history.today().iter().any(|said| matches!(said.statement, Statement::Report(..)));
    cue.lines + usize::from(!detective_is_done) < OPENING_LINES
}

/// The Detective names a living Mafia at the first chance each day, and never lets an impostor pass.
fn detective_duty(view: &View, cue: &Cue) -> Option<Statement> {
    let has_claimed = view.history.conduct(view.seat).claim.is_some();
    match view.unreported_find() {
        Some(found) if cue.is_first_turn => Some(Statement::Report(found, Side::Mafia)),
        _ if view.role == Role::Detective && !has_claimed && !impostors(view).is_empty() => {
            Some(Statement::Claim(Role::Detective))
        }
        _ => None,
    }
}

/// A claim drawn out by a report against this seat, or by an impostor.
fn forced_claim(view: &View, cue: &Cue, chance: &mut Chance) -> Option<Statement> {
    if view.history.conduct(view.seat).claim.is_some() {
        return None;
    }
    if view.role == Role::Doctor {
        let objects = !impostors(view).is_empty() && character(view.seat).nerve >= DOCTOR_OBJECTS;
        let is_forced = objects || cue.reporter().is_some();
        return is_forced.then_some(Statement::Claim(Role::Doctor));
    }
    let reporter = cue.reporter().filter(|&reporter| view.history.disproof(reporter).is_none())?;
    let bluffs = view.role == Role::Mafia
        && could_pose_as(view, Role::Detective)
        && chance.happens(COUNTER_BLUFF * character(view.seat).nerve);
    bluffs.then_some(Statement::Report(reporter, Side::Mafia))
}
