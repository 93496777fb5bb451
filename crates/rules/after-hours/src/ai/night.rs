//! Whom a bot uses its power on.

use game_core::{Chance, Level, Seat, Seats};

use super::expert;
use super::odds::{draw, draw_several};
use super::opinion::Opinion;
use crate::{Move, Power, Report, Request, Role, Side};

/// The odds at which a Vigilante shoots before the last night.
const CASUAL_SHOOTS_AT: f32 = 0.4;
const EXPERT_SHOOTS_AT: f32 = 0.7;
/// Keeps a last shot among the seats of a tip, however hopeless.
const LONG_SHOT: f32 = 0.01;

/// In the player's seat, an Expert asks each partner to stand by it at Last Call.
pub(super) fn whisper(opinion: &Opinion) -> Option<Move> {
    let view = opinion.view;
    let is_unasked = |&partner: &Seat| view.requests(partner).contains(&Request::BackMe);
    let is_time = opinion.level == Level::Expert && view.history.round == view.history.last_day();
    let partner = view.partners().iter().find(is_unasked).filter(|_| is_time)?;
    Some(Move::Whisper(partner, Request::BackMe))
}

pub(super) fn choose(opinion: &Opinion, chance: &mut Chance) -> Move {
    let duty = opinion.view.duty();
    // An attack needs five seats in, so there is always another of the Town.
    let prey = duty.victims - opinion.view.history.favour.spared();
    let victim = (!prey.is_empty())
        .then(|| draw(prey, chance, |seat| sharpen(opinion, prize(opinion, seat))));
    Move::Night { targets: targets(opinion, victim, chance), victim }
}

/// The seats that it uses its power on, which it would rather not waste on `victim`.
pub(super) fn targets(opinion: &Opinion, victim: Option<Seat>, chance: &mut Chance) -> Seats {
    let (view, duty) = (opinion.view, opinion.view.duty());
    let count =
        if duty.is_optional && !wants_to_act(opinion, duty.targets) { 0 } else { duty.count };
    let spared = duty.targets - victim.into_iter().collect();
    let targets = if spared.len() < count { duty.targets } else { spared };
    let appeal = |seat| sharpen(opinion, appeal(opinion, view.hand.role.power(), seat));
    draw_several(targets, count, chance, appeal)
}

fn wants_to_act(opinion: &Opinion, targets: Seats) -> bool {
    let (view, history) = (opinion.view, &opinion.view.history);
    if view.is_mafia() {
        // It goes out only if its story will have it out.
        return view.pact().claim(view.seat).power().visits();
    }
    let sure_enough =
        if opinion.level == Level::Expert { EXPERT_SHOOTS_AT } else { CASUAL_SHOOTS_AT };
    history.round == history.last_day()
        || targets.iter().any(|seat| mark(opinion, seat) >= sure_enough)
}

/// How good a mark `seat` is for the shot. With a tip, the question is which of the Mafia it would
/// drop, since a miss makes a seat look clean.
fn mark(opinion: &Opinion, seat: Seat) -> f32 {
    let (history, tip) = (&opinion.view.history, opinion.view.tip);
    match opinion.level {
        _ if tip.is_empty() => opinion.odds()[seat],
        _ if !tip.contains(seat) => 0.0,
        Level::Expert => LONG_SHOT + expert::odds_of_reading_as_mafia(history, tip, seat),
        Level::Casual | Level::Random => LONG_SHOT + opinion.odds()[seat],
    }
}

fn appeal(opinion: &Opinion, power: Power, seat: Seat) -> f32 {
    let (view, history) = (opinion.view, &opinion.view.history);
    let Some(claim) = history.claim(seat) else { return 1.0 };
    let odds = opinion.odds()[seat];
    let is_readable = if claim.reads() == Side::Mafia { 0.3 } else { 1.0 };
    let was_read =
        history.story(view.seat).any(|(_, told): (u32, Report)| told.about().contains(seat));
    let doubt = 0.02 + odds * (1.0 - odds);
    match power {
        Power::Check | Power::Compare => doubt * is_readable * if was_read { 0.5 } else { 1.0 },
        Power::Forge => doubt * is_readable,
        Power::Follow => 0.02 + odds,
        Power::Shoot => {
            let mark = mark(opinion, seat);
            mark * mark * mark * is_readable
        }
        Power::Guard | Power::Watch => prize(opinion, seat),
        Power::Block => worth(claim),
        Power::Roam
        | Power::Count
        | Power::Examine
        | Power::Witness
        | Power::Vouch
        | Power::Sleep => 1.0,
    }
}

/// How much the Mafia want `seat` out: for its power, and because the table trusts it.
fn prize(opinion: &Opinion, seat: Seat) -> f32 {
    let trust = 1.02 - opinion.odds()[seat];
    opinion.view.history.claim(seat).map_or(1.0, |claim| worth(claim) * trust * trust)
}

/// What a role still has to give Town after the first night.
fn worth(role: Role) -> f32 {
    match role.power() {
        Power::Check => 1.0,
        Power::Compare | Power::Count | Power::Examine | Power::Shoot => 0.8,
        Power::Guard | Power::Watch | Power::Follow => 0.7,
        Power::Witness | Power::Vouch | Power::Sleep => 0.35,
        Power::Roam | Power::Forge | Power::Block => 0.0,
    }
}

/// An Expert keeps closer to the best choice.
fn sharpen(opinion: &Opinion, weight: f32) -> f32 {
    if opinion.level == Level::Expert { weight * weight * weight } else { weight }
}
