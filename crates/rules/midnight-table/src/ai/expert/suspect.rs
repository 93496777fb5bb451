//! Whom an Expert accuses and votes for: the likeliest Mafia that the table might agree on.

use game_core::{Chance, Seat, Seats};

use super::outlook::{accused_today, is_decisive, professed_odds};
use crate::ai::odds::{Odds, times};
use crate::ai::stance::{Stance, stances};
use crate::{Role, View};

/// How much each trusted voice against a seat adds to its appeal. A split Town loses, but a crowd
/// with no facts is no evidence.
const VOICE: f32 = 0.14;
/// The same, for a seat's word in its own defence.
const DENIAL: f32 = 0.08;
/// The same, for what the seat itself has said today.
const OWN_WORD: f32 = 3.0;
/// The same, for the most telling of facts, once somebody has pointed it out today.
const CITED: f32 = 0.7;
/// The same, for a Mafia who hears an ally.
const ALLY_VOICE: f32 = 0.5;
/// The same, for a Mafia on a day that can win the match, who hears the Town or an ally.
const DECISIVE_VOICE: f32 = 2.0;
const DECISIVE_ALLY_VOICE: f32 = 3.0;
/// The appeal of a rival for the seat's own claim, which is the one case that the table will hear.
const RIVAL: f32 = 1.3;
/// The appeal of a rival for a partner's claim, on a day that can win the match.
const PARTNERS_RIVAL: f32 = 5.0;
/// The share of its appeal that a partner keeps: on an ordinary day, and on one that can win the match.
const LOYALTY: f32 = 0.9;
const DECISIVE_LOYALTY: f32 = 0.7;
/// How far the boldest seat's whim can lift a suspect's appeal, while nothing is sure.
const WHIM: f32 = 3.5;

pub(in crate::ai) fn vote(view: &View, chance: &mut Chance) -> Seat {
    let odds = professed_odds(view);
    // On day 1 the Detective may still be hidden, so nobody is voted for who has had no cause to claim.
    let heard = accused_today(view) & candidates(view) & odds.seats_where(|odds| odds > 0.0);
    let is_cautious = view.history.round() == 1 && !heard.is_empty();
    best_of(if is_cautious { heard } else { candidates(view) }, view, &odds, chance)
}

pub(super) fn suspect(view: &View, odds: &Odds, chance: &mut Chance) -> Seat {
    best_of(candidates(view), view, odds, chance)
}

fn candidates(view: &View) -> Seats {
    view.votable() - view.crew().stands_by(view.seat)
}

fn best_of(seats: Seats, view: &View, odds: &Odds, chance: &mut Chance) -> Seat {
    let appeal = appeal(view, odds);
    let doubt = 1.0 - view.others().iter().map(|seat| odds[seat]).fold(0.0, f32::max);
    let whim = WHIM * view.temperament().nerve * doubt;
    let scores = seats.iter().map(|seat| (seat, appeal[seat] * (1.0 + whim * chance.fraction())));
    scores.max_by(|one, other| one.1.total_cmp(&other.1)).expect("a seat to act has a target").0
}

/// The odds, tilted by today's talk and by the seat's own interest.
fn appeal(view: &View, odds: &Odds) -> Odds {
    let history = &view.history;
    let goes_for_the_win = view.role == Role::Mafia && is_decisive(view);
    let tilt = |pull: f32| if pull < 0.0 { 1.0 / (1.0 - pull) } else { 1.0 + pull };
    let mut appeal = *odds;

    // A new claim changes everything, so only what has been said since counts.
    let today = history.today();
    let latest_claim =
        today.iter().rposition(|said| said.statement.claimed().is_some_and(Role::is_unique));
    for Stance { speaker, seat, accuses, force } in
        stances(&today[latest_claim.unwrap_or(0)..], view)
    {
        let pull = match (view.allies.contains(speaker), goes_for_the_win) {
            _ if speaker == view.seat => OWN_WORD,
            _ if speaker == seat => DENIAL,
            (true, true) => DECISIVE_ALLY_VOICE,
            (true, false) => ALLY_VOICE,
            (false, true) => DECISIVE_VOICE,
            (false, false) => VOICE * (1.0 - odds[speaker]),
        };
        appeal[seat] *= tilt(if accuses { pull * force } else { -pull * force });
    }

    let friends = view.allies - view.crew().disowns(view.seat);
    for seat in view.others() {
        let rivals = history.rivals(seat);
        let defies_a_friend =
            (rivals & friends).iter().any(|friend| history.disproof(friend).is_none());
        appeal[seat] *= tilt(CITED * history.argument(seat, view.seat))
            * times(
                friends.contains(seat),
                if goes_for_the_win { DECISIVE_LOYALTY } else { LOYALTY },
            )
            * times(rivals.contains(view.seat), RIVAL)
            * times(goes_for_the_win && defies_a_friend, PARTNERS_RIVAL);
    }
    appeal
}
