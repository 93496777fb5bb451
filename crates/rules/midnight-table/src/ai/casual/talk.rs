//! Casual talk: an opening of at most four lines, and a short answer to each of the player's.

use game_core::{Chance, Seat};

use super::choices::{odds, suspicion};
use crate::ai::conversation::{Conversation, expose_liar};
use crate::ai::floor::{Floor, could_pose_as, impostors, own_claim, unremarked_liars};
use crate::ai::odds::draw;
use crate::{Role, Side, Statement, View};

const OPENING_LINES: usize = 4;
/// The nerve that the Doctor needs to contradict an impostor, and so become a target.
const DOCTOR_OBJECTS: f32 = 0.65;
/// How often the boldest Mafia, once reported, claims to be the real Detective.
const COUNTER_BLUFF: f32 = 0.5;

pub(in crate::ai) fn speak(view: &View, chance: &mut Chance) -> Option<Statement> {
    let floor = Floor::new(view);
    if let Some(duty) = detective_duty(view, &floor).filter(|&duty| view.may_say(duty)) {
        return Some(duty);
    }
    if view.seat == Seat::PLAYER {
        return None;
    }
    let has_room = has_room(view, &floor);
    if (has_room || floor.prompt.is_some())
        && let Some(claim) = forced_claim(view, &floor, chance).filter(|&claim| view.may_say(claim))
    {
        return Some(claim);
    }
    if let Some(exposure) = expose_liar(view, &floor).filter(|_| has_room || floor.prompt.is_some())
    {
        return Some(exposure);
    }
    // The opening's few lines are kept for a lie until somebody has pointed it out.
    let yields = floor.is_opening() && !unremarked_liars(&view.history).is_empty();
    if !has_room || yields || floor.own_lines > 0 && floor.challenge.is_none() {
        return None;
    }

    let suspicion = suspicion(view);
    let suspect = draw(view.votable() - view.allies, chance, &|seat| suspicion[seat]);
    let conversation =
        Conversation { view, floor: &floor, odds: odds(view), suspect, goes_by_gut: true };
    let eagerness = view.temperament().chatter * if floor.prompt.is_some() { 0.7 } else { 1.0 };
    conversation.contribute(eagerness, chance)
}

/// The opening's last line is kept until the Detective, whoever that is, has had a turn.
fn has_room(view: &View, floor: &Floor) -> bool {
    if floor.prompt.is_some() {
        return floor.lines < floor.answer_lines();
    }
    let history = &view.history;
    let detective_is_done = view.unheard.without(view.seat).is_empty()
        || history.revealed_as(Role::Detective).is_some()
        || history
            .today()
            .iter()
            .any(|said| matches!(said.statement, Statement::Report(_, Side::Mafia)));
    floor.lines + usize::from(!detective_is_done) < OPENING_LINES
}

/// The Detective names a living Mafia at the first chance each day, and never lets an impostor pass.
fn detective_duty(view: &View, floor: &Floor) -> Option<Statement> {
    let has_claimed = view.history.conduct(view.seat).claim.is_some();
    let has_room = floor.prompt.is_some() || floor.lines < OPENING_LINES;
    match view.unreported_find() {
        Some(found) if floor.is_first_turn => Some(Statement::Report(found, Side::Mafia)),
        _ if view.role == Role::Detective
            && has_room
            && !has_claimed
            && !impostors(view).is_empty() =>
        {
            Some(Statement::Claim(Role::Detective))
        }
        _ => None,
    }
}

/// A claim drawn out by a question, a report against this seat, an impostor or a whispered promise.
fn forced_claim(view: &View, floor: &Floor, chance: &mut Chance) -> Option<Statement> {
    match view.crew().promised_pose(view.seat) {
        Some(Role::Detective) => {
            return (view.allies & view.others())
                .first()
                .map(|ally| Statement::Report(ally, Side::Town))
                .or(Some(Statement::Claim(Role::Detective)));
        }
        Some(role) => return Some(Statement::Claim(role)),
        None => {}
    }
    if floor.shows_role(view, chance) {
        return Some(own_claim(view));
    }
    if view.history.conduct(view.seat).claim.is_some_and(Role::is_unique) {
        return None;
    }
    if view.role == Role::Doctor {
        let objects = !impostors(view).is_empty() && view.temperament().nerve >= DOCTOR_OBJECTS;
        let is_forced = objects || floor.reporter().is_some();
        return is_forced.then(|| own_claim(view));
    }
    let reporter =
        floor.reporter().filter(|&reporter| view.history.disproof(reporter).is_none())?;
    let bluffs = view.role == Role::Mafia
        && could_pose_as(view, Role::Detective)
        && chance.happens(COUNTER_BLUFF * view.temperament().nerve);
    bluffs.then_some(Statement::Report(reporter, Side::Mafia))
}
