//! When an Expert claims a role or reports a result, truly or not.
//!
//! Mafia bluff on the same occasions as the real Detective speaks, sometimes first and sometimes in
//! answer, so that the order of claims gives nothing away.

use game_core::{Chance, Seat, Seats};

use super::outlook::{accused_today, has_partner, is_decisive, professed_odds};
use crate::ai::floor::{Floor, could_pose_as, impostors, own_claim};
use crate::ai::odds::{draw, times};
use crate::{Role, Side, Statement, View};

/// How often a Detective of middling nerve comes forward on day 1 with only a Town result.
const EARLY_CLAIM: f32 = 0.4;
/// How often a Mafia of middling nerve claims the Detective's role unprovoked: on an ordinary day,
/// and on one that can win the match.
const BLUFF: f32 = 0.08;
const DECISIVE_BLUFF: f32 = 0.6;
/// How often a cornered Mafia claims to be the Detective, and failing that the Doctor.
const COUNTER_BLUFF: f32 = 0.85;
const DOCTOR_BLUFF: f32 = 0.5;
/// A Mafia dealt alone must outlive its lie, so before the deciding day it bluffs less in either way.
const LONE_BLUFF: f32 = 0.03;
const LONE_COUNTER_BLUFF: f32 = 0.25;
/// How often a reported Mafia's bluff is that it has investigated its reporter.
const TURNS_TABLES: f32 = 0.75;
/// How often a false result on an ordinary day names a Mafia.
const FRAMES: f32 = 0.3;
/// How many accusers it takes to make a seat show its role.
const CORNERED: usize = 3;

pub(super) fn claim(view: &View, floor: &Floor, chance: &mut Chance) -> Option<Statement> {
    let forced = || own_claim(view);
    match view.role {
        Role::Detective => as_detective(view, floor, chance),
        Role::Doctor => {
            let is_forced = is_cornered(view, floor)
                || !impostors(view).is_empty()
                || floor.shows_role(view, chance);
            (is_forced && !has_claimed(view, Role::Doctor)).then(forced)
        }
        Role::Mafia => {
            as_mafia(view, floor, chance).or_else(|| floor.shows_role(view, chance).then(forced))
        }
        Role::Townsperson => floor.shows_role(view, chance).then(forced),
    }
}

fn has_claimed(view: &View, role: Role) -> bool {
    view.history.conduct(view.seat).claim == Some(role)
}

/// A seat's own daring, around 1.
fn daring(view: &View) -> f32 {
    0.5 + view.temperament().nerve
}

fn is_cornered(view: &View, floor: &Floor) -> bool {
    let history = &view.history;
    let against = history.leanings().against(view.seat);
    floor.reporter().is_some_and(|reporter| history.disproof(reporter).is_none())
        || floor.challenge.is_some() && !floor.is_asked() && against.len() >= CORNERED
}

fn as_detective(view: &View, floor: &Floor, chance: &mut Chance) -> Option<Statement> {
    let unpublished = view.others() - view.history.conduct(view.seat).all_reported();
    let result =
        |side| (view.found(side) & unpublished).first().map(|seat| Statement::Report(seat, side));
    let news = result(Side::Mafia).or(result(Side::Town));
    if has_claimed(view, Role::Detective) || result(Side::Mafia).is_some() {
        return news;
    }
    let is_forced =
        !impostors(view).is_empty() || is_exposed(view, floor) || floor.shows_role(view, chance);
    let is_time = is_forced
        || view.history.round() > 1
        || floor.is_first_turn && news.is_some() && chance.happens(EARLY_CLAIM * daring(view));
    news.or(Some(Statement::Claim(Role::Detective))).filter(|_| is_time)
}

/// Whether the seat could be voted out today with no other chance to speak: it has been accused, or
/// must now spend its last statement.
fn is_exposed(view: &View, floor: &Floor) -> bool {
    let must_speak = floor.challenge.is_some() || floor.is_last_resort;
    accused_today(view).contains(view.seat) || must_speak && view.statements_left() == 1
}

fn as_mafia(view: &View, floor: &Floor, chance: &mut Chance) -> Option<Statement> {
    let history = &view.history;
    match view.crew().promised_pose(view.seat) {
        Some(Role::Detective) => {
            return false_result(view, chance).or(Some(Statement::Claim(Role::Detective)));
        }
        Some(role) => return Some(Statement::Claim(role)),
        None => {}
    }
    if has_claimed(view, Role::Detective) {
        let keeps_it_up = floor.is_first_turn && history.disproof(view.seat).is_none();
        return keeps_it_up.then(|| false_result(view, chance)).flatten();
    }
    if is_cornered(view, floor) {
        return bluff_way_out(view, floor, chance);
    }
    let claimants = history.claimants(Role::Detective);
    let is_first = claimants.is_empty() && floor.is_first_turn;
    let can_contest = history.today().last().is_some_and(|last| {
        claimants == Seats::only(last.speaker) && last.statement.claimed().is_some()
    });
    let rate = match is_decisive(view) {
        true if has_partner(view) && (is_first || can_contest) => DECISIVE_BLUFF,
        false if is_first && has_partner(view) => BLUFF,
        false if is_first => LONE_BLUFF,
        _ => return None,
    };
    let bluffs = could_pose_as(view, Role::Detective) && chance.happens(rate * daring(view));
    bluffs.then(|| false_result(view, chance)).flatten()
}

fn bluff_way_out(view: &View, floor: &Floor, chance: &mut Chance) -> Option<Statement> {
    let rate =
        if has_partner(view) || is_decisive(view) { COUNTER_BLUFF } else { LONE_COUNTER_BLUFF };
    let is_open = floor.reporter().is_some() || view.history.claimants(Role::Detective).is_empty();
    if is_open && could_pose_as(view, Role::Detective) && chance.happens(rate) {
        return match floor.reporter() {
            Some(reporter) if !view.allies.contains(reporter) && chance.happens(TURNS_TABLES) => {
                Some(Statement::Report(reporter, Side::Mafia))
            }
            Some(_) => Some(Statement::Claim(Role::Detective)),
            None => false_result(view, chance),
        };
    }
    let poses = could_pose_as(view, Role::Doctor) && chance.happens(DOCTOR_BLUFF * daring(view));
    poses.then_some(Statement::Claim(Role::Doctor))
}

/// A result that squares with the seat's earlier ones: it frames a suspect, or buys a friend.
fn false_result(view: &View, chance: &mut Chance) -> Option<Statement> {
    let history = &view.history;
    let conduct = history.conduct(view.seat);
    let unspoken_of: Seats =
        view.others().iter().filter(|&seat| history.last_word(view.seat, seat).is_none()).collect();
    let open = unspoken_of - conduct.all_reported() - history.claimants(Role::Detective);
    if open.is_empty() || conduct.all_reported().len() as u32 >= history.round() {
        return None;
    }
    let odds = professed_odds(view);
    let named =
        (conduct.reported(Side::Mafia) | history.claimants(Role::Detective)) & view.others();
    let may_frame = named.len() < history.living(Side::Mafia) && !(open - view.allies).is_empty();
    Some(if may_frame && (is_decisive(view) || chance.happens(FRAMES)) {
        Statement::Report(draw(open - view.allies, chance, &|seat| odds[seat]), Side::Mafia)
    } else {
        let favour = |seat: Seat| times(view.allies.contains(seat), 1.5);
        Statement::Report(draw(open, chance, &favour), Side::Town)
    })
}
