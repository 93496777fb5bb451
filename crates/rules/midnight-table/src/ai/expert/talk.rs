//! When an Expert speaks, and to what end.

use game_core::{Chance, Seat, Seats};

use super::claims;
use super::outlook::{accused_today, has_partner, is_decisive, professed_odds};
use super::suspect::suspect;
use crate::ai::conversation::{Conversation, expose_liar};
use crate::ai::floor::Floor;
use crate::ai::odds::{even_odds, times};
use crate::{Role, Statement, View};

/// Opinions are offered until the opening is this long. Claims and replies may run a little over.
const OPENING_LINES: usize = 8;
const REPLY_LINES: usize = 2;
/// How often a Mafia takes its turn in the opening to steer the vote.
const STEERS: f32 = 0.7;

pub(in crate::ai) fn speak(view: &View, chance: &mut Chance) -> Option<Statement> {
    let floor = Floor::new(view);
    let claim = claims::claim(view, &floor, chance).filter(|&claim| view.may_say(claim));
    if let Some(urgent) = claim.or_else(|| expose_liar(view, &floor)) {
        return Some(urgent);
    }
    // The last seat to have the floor sees to it that the vote has a suspect.
    let breaks_ice = view.may_answer == Seats::only(view.seat)
        && floor.is_opening()
        && accused_today(view).is_empty();
    if !breaks_ice && !has_room(view, &floor) {
        return None;
    }

    let odds = professed_odds(view);
    let suspect = suspect(view, &odds, chance);
    let conversation = Conversation { view, floor: &floor, odds, suspect, goes_by_gut: false };
    if view.seat == Seat::PLAYER {
        // This seat has the last word, and sums up with it.
        return conversation.accuse(suspect).filter(|_| view.statements_left() > 1);
    }
    let is_free = floor.is_opening() && floor.challenge.is_none();
    let lies_low = view.role == Role::Mafia && !has_partner(view) && !is_decisive(view);
    let steers = view.role == Role::Mafia && !lies_low && chance.happens(STEERS);
    if is_free
        && (breaks_ice || steers)
        && let Some(line) = conversation.duty().or_else(|| conversation.accuse(suspect))
    {
        return Some(line);
    }
    let conviction = (odds[suspect] - even_odds(view)).max(0.0);
    let eagerness = (view.temperament().chatter + conviction)
        * times(floor.own_lines > 0, 0.5)
        * times(floor.prompt.is_some(), 0.7);
    let said = conversation.contribute(eagerness, chance);
    // An accusation of a Town seat would be held against it tomorrow.
    said.filter(|said| !(lies_low && is_free && said.accused().is_some()))
}

/// Unless it must answer, a seat keeps a statement in hand.
fn has_room(view: &View, floor: &Floor) -> bool {
    let (lines, own_lines) =
        if floor.prompt.is_some() { (floor.answer_lines(), 1) } else { (OPENING_LINES, 2) };
    match floor.challenge {
        _ if view.seat == Seat::PLAYER || floor.is_last_resort => true,
        Some(_) => floor.lines < lines + REPLY_LINES,
        None => floor.lines < lines && floor.own_lines < own_lines && view.statements_left() > 1,
    }
}
