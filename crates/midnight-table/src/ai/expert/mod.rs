//! Expert seats: an exact posterior from their own view, and play that follows from it.
//!
//! A Mafia Expert talks and votes on the posterior of the Town seat that it passes for, tilted
//! toward its partners, so it gives one up when the evidence would convince anyone.

mod claims;
mod evidence;
mod night;
mod posterior;

pub(super) use night::target;
use table::{Chance, Seat, Seats};

use self::evidence::Evidence;
use self::posterior::Posterior;
use super::conversation::{Conversation, expose_liar};
use super::floor::Floor;
use super::stance::{Stance, stances};
use super::{Odds, even_odds, times};
use crate::temperament;
use crate::{Role, Side, Statement, View};

/// Opinions are offered until the opening is this long. Claims and replies may run a little over.
const OPENING_LINES: usize = 8;
const REPLY_LINES: usize = 2;

/// How much each trusted voice against a seat adds to its appeal as a vote: a split Town loses.
const RALLY: f32 = 0.4;

/// The same, for the most telling of facts, once somebody has pointed it out today.
const CITED: f32 = 1.5;
/// The same, for a Mafia who hears an ally.
const ALLY_RALLY: f32 = 0.5;
/// The same, for a seat's word in its own defence.
const DENIAL: f32 = 0.2;
/// The appeal of a rival for the seat's own claim, which is the one case that the table will hear.
const RIVAL: f32 = 1.3;
/// How far a seat keeps to what it said today.
const OWN_WORD: f32 = 0.4;
/// What the seat that it has declared against gains on top, since its word is on show.
const KEEPS_WORD: f32 = 1.5;
/// The share of its appeal that a partner keeps: on an ordinary day, and on one that can win the match.
const LOYALTY: f32 = 0.9;
const DECISIVE_LOYALTY: f32 = 0.7;
/// How often a Mafia with a partner takes its turn in the opening to steer the vote.
const STEERS: f32 = 0.7;
/// How far the boldest seat's whim can lift a suspect's appeal, while nothing is sure.
const WHIM: f32 = 1.0;

/// The odds that the seat talks and votes by.
pub(super) fn professed_odds(view: &View) -> Odds {
    let evidence =
        if view.role == Role::Mafia { Evidence::feigned(view) } else { Evidence::private(view) };
    Posterior::new(&evidence).mafia
}

pub(super) fn vote(view: &View, chance: &mut Chance) -> Seat {
    let odds = professed_odds(view);
    // On day 1 the powers may still be hidden, so nobody is voted for who has had no cause to claim.
    let heard = accused_today(view) & candidates(view) & odds.seats_where(|odds| odds > 0.0);
    let is_cautious = view.history.round() == 1 && !heard.is_empty();
    suspect(view, if is_cautious { heard } else { candidates(view) }, &odds, chance)
}

/// Whom the seat might accuse or vote for.
fn candidates(view: &View) -> Seats {
    view.others() - view.crew().stands_by(view.seat)
}

/// The seats that somebody has called Mafia today, or whose claim is in question.
fn accused_today(view: &View) -> Seats {
    let history = &view.history;
    let is_doubtful =
        |&seat: &Seat| !history.rivals(seat).is_empty() || history.disproof(seat).is_some();
    let accused = history.today().iter().filter_map(|said| said.statement.accused());
    accused.chain(history.alive().iter().filter(is_doubtful)).collect()
}

/// Whether one more Town seat voted out, and one more killed, hands the Mafia the match.
fn is_decisive(view: &View) -> bool {
    view.history.living(Side::Town) <= view.history.living(Side::Mafia) + 2
}

/// Whether the seat is a Mafia that was dealt an ally. A lone one does better to lie low.
fn has_partner(view: &View) -> bool {
    !view.allies.is_empty()
}

/// The likeliest Mafia among those whom the table might join in voting for.
fn suspect(view: &View, among: Seats, odds: &Odds, chance: &mut Chance) -> Seat {
    let mut appeal = *odds;
    // A new claim changes everything, so only what has been said since counts.
    let today = view.history.today();
    let latest_claim =
        today.iter().rposition(|said| said.statement.claimed().is_some_and(Role::is_unique));
    for Stance { speaker, seat, accuses, force } in stances(&today[latest_claim.unwrap_or(0)..]) {
        let pull = match speaker {
            _ if speaker == view.seat => OWN_WORD,
            _ if speaker == seat => DENIAL,
            _ if view.allies.contains(speaker) => ALLY_RALLY,
            _ => RALLY * (1.0 - odds[speaker]),
        };
        let factor = 1.0 + pull * force;
        appeal[seat] *= if accuses { factor } else { 1.0 / factor };
    }
    let loyalty = if is_decisive(view) { DECISIVE_LOYALTY } else { LOYALTY };
    let doubt = 1.0 - view.others().iter().map(|seat| odds[seat]).fold(0.0, f32::max);
    let whim = WHIM * temperament(view.seat).nerve * doubt;
    let mut best = (view.seat, -1.0);
    let friends = view.allies - view.crew().disowns(view.seat);
    for seat in among {
        let case = view.history.case(seat);
        let cited = 1.0 + CITED * case.abs();
        let score = appeal[seat]
            * if case < 0.0 { 1.0 / cited } else { cited }
            * times(view.history.leanings().of(view.seat) == Some(seat), KEEPS_WORD)
            * times(friends.contains(seat), loyalty)
            * times(view.history.rivals(view.seat).contains(seat), RIVAL)
            * (1.0 + whim * chance.fraction());
        if score > best.1 {
            best = (seat, score);
        }
    }
    best.0
}

pub(super) fn speak(view: &View, chance: &mut Chance) -> Option<Statement> {
    let floor = Floor::new(view);
    if let Some(claim) = claims::claim(view, &floor, chance).filter(|&claim| view.may_say(claim)) {
        return Some(claim);
    }
    if floor.challenge.is_none()
        && (floor.lines > 0 || floor.prompt.is_some())
        && let Some(exposure) = expose_liar(view)
    {
        return Some(exposure);
    }
    // Somebody names a suspect before the vote, and everybody keeps a statement in hand for an answer.
    let breaks_ice = view.may_answer == Seats::only(view.seat)
        && floor.lines > 0
        && accused_today(view).is_empty();
    let limit = if floor.prompt.is_some() { floor.answer_lines() } else { OPENING_LINES };
    let has_room = match floor.challenge {
        _ if view.seat == Seat::PLAYER => true,
        Some(_) => floor.lines < limit + REPLY_LINES,
        None if floor.is_last_resort || breaks_ice => true,
        None => {
            view.statements_left() > 1
                && floor.lines < limit
                && floor.own_lines < if floor.prompt.is_some() { 1 } else { 2 }
        }
    };
    if !has_room {
        return None;
    }

    let odds = professed_odds(view);
    let suspect = suspect(view, candidates(view), &odds, chance);
    let conversation = Conversation { view, floor: &floor, odds, suspect, goes_by_gut: false };
    if view.seat == Seat::PLAYER {
        // This seat has the last word, and sums up with it.
        return conversation.accuse(suspect).filter(|_| view.statements_left() > 1);
    }
    if breaks_ice && floor.prompt.is_none() {
        return conversation.accuse(suspect);
    }
    let steers = has_partner(view) && floor.challenge.is_none() && floor.prompt.is_none();
    if steers
        && floor.lines > 0
        && chance.happens(STEERS)
        && let Some(accusation) = conversation.accuse(suspect)
    {
        return Some(accusation);
    }
    let conviction = (odds[suspect] - even_odds(view)).max(0.0);
    let eagerness = (temperament(view.seat).chatter + conviction) * times(floor.own_lines > 0, 0.5);
    conversation.contribute(eagerness * times(floor.prompt.is_some(), 0.7), chance)
}
