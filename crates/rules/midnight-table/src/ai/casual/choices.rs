//! Whom a Casual seat suspects, votes for and targets.

use game_core::{BySeat, Chance, Seat, Seats};

use super::pressure;
use crate::ai::odds::{Odds, draw, times};
use crate::{Role, Side, View};

/// How the Mafia's attack leans.
const ATTACK_DETECTIVE: f32 = 1.7;
const ATTACK_DOCTOR: f32 = 1.25;
const ATTACK_PLAYER: f32 = 1.4;
const ATTACK_CLAIMANT: f32 = 4.0;
const ATTACK_ACCUSER: f32 = 1.5;
const ATTACK_GUARDED: f32 = 0.3;
/// How the Doctor's protection leans.
const PROTECT_SELF: f32 = 2.0;
const PROTECT_DETECTIVE: f32 = 1.8;
const PROTECT_PLAYER: f32 = 1.3;
const PROTECT_CLAIMANT: f32 = 6.0;
const PROTECT_VOTED: f32 = 1.4;
const PROTECT_REQUESTED: f32 = 20.0;
/// How the Mafia's votes lean.
const VOTE_DETECTIVE: f32 = 1.5;
const VOTE_PLAYER: f32 = 1.2;
/// How far a seat keeps to what it said today.
const OWN_WORD: f32 = 12.0;

/// A Casual Mafia's or Doctor's feeling for who holds the Town's powers. It is the one thing that
/// a bot gets beyond its view. It only nudges weights, and Experts never receive it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hunch {
    detective: Seats,
    doctor: Seats,
}

impl Hunch {
    pub(crate) fn new(seat: Seat, roles: &BySeat<Role>) -> Self {
        let holder = |role| roles.seats_where(|held| held == role);
        match roles[seat] {
            Role::Mafia | Role::Doctor => {
                Self { detective: holder(Role::Detective), doctor: holder(Role::Doctor) }
            }
            Role::Detective | Role::Townsperson => Self::default(),
        }
    }
}

/// Turns pressure into a weight: 1 for none, 6 for a pressure of one, and 26 for two.
fn sway(pressure: f32) -> f32 {
    let step = 1.0 + pressure.abs() / 4.0;
    let fourth = step * step * step * step;
    if pressure < 0.0 { 1.0 / (fourth * fourth) } else { fourth * fourth }
}

/// Each seat's weight as a suspect. It is 0 for allies and for those known to be Town.
pub(super) fn suspicion(view: &View) -> BySeat<f32> {
    let pressure = pressure::felt(view);
    let accused = view.history.leanings().of(view.seat);
    let has_defended = |seat| view.history.last_word(view.seat, seat) == Some(true);
    let found = view.found(Side::Mafia) & view.votable();
    let suspects =
        if found.is_empty() { view.others() - view.allies - view.cleared() } else { found };
    BySeat::from_fn(view.history.players(), |seat| {
        let own_word = times(accused == Some(seat), OWN_WORD) / times(has_defended(seat), OWN_WORD);
        if suspects.contains(seat) { sway(pressure[seat]) * own_word } else { 0.0 }
    })
}

/// Suspicion as a share of the living Mafia. The root undoes the sharpening that votes need.
pub(crate) fn odds(view: &View) -> Odds {
    let mut odds = suspicion(view);
    odds.iter_mut().for_each(|weight| *weight = weight.sqrt().sqrt());
    let share = view.history.living(Side::Mafia) as f32 / odds.iter().sum::<f32>();
    odds.iter_mut().for_each(|weight| *weight = (*weight * share).min(1.0));
    odds
}

pub(crate) fn vote(view: &View, hunch: &Hunch, chance: &mut Chance) -> Seat {
    let suspicion = suspicion(view);
    let is_mafia = view.role == Role::Mafia;
    // A spared player gets no first-day vote that they could not see coming.
    let has_warned = view.history.last_word(view.seat, Seat::PLAYER) == Some(false);
    let is_gentle = view.history.round() == 1 && !has_warned;
    let spared = if is_gentle { view.history.favour.spared() } else { Seats::NONE };
    draw(view.votable() - view.allies - spared, chance, &|seat| {
        suspicion[seat]
            * times(is_mafia && hunch.detective.contains(seat), VOTE_DETECTIVE)
            * times(is_mafia && seat == Seat::PLAYER, VOTE_PLAYER)
    })
}

pub(crate) fn target(view: &View, hunch: &Hunch, chance: &mut Chance) -> Seat {
    let history = &view.history;
    let pressure = pressure::public(view);
    let pressed = |seat: Seat| 1.0 + pressure[seat].clamp(0.0, 2.0);
    let claims =
        |seat, role| history.conduct(seat).claim == Some(role) && history.disproof(seat).is_none();
    match view.role {
        Role::Mafia => draw(view.prey(), chance, &|seat| {
            let threatens = history.conduct(seat).accused & view.allies.with(view.seat);
            pressed(seat)
                * times(hunch.detective.contains(seat), ATTACK_DETECTIVE)
                * times(hunch.doctor.contains(seat), ATTACK_DOCTOR)
                * times(seat == Seat::PLAYER, ATTACK_PLAYER)
                * times(
                    claims(seat, Role::Detective) || claims(seat, Role::Doctor),
                    ATTACK_CLAIMANT,
                )
                * times(!threatens.is_empty(), ATTACK_ACCUSER)
                * times(history.guard_request() == Some(seat), ATTACK_GUARDED)
        }),
        Role::Doctor => draw(history.alive(), chance, &|seat| {
            let was_voted = history.votes().last().is_some_and(|v| !v.voters_for(seat).is_empty());
            times(seat == view.seat, PROTECT_SELF)
                * times(hunch.detective.contains(seat), PROTECT_DETECTIVE)
                * times(seat == Seat::PLAYER, PROTECT_PLAYER)
                * times(claims(seat, Role::Detective), PROTECT_CLAIMANT)
                * times(was_voted, PROTECT_VOTED)
                * times(history.guard_request() == Some(seat), PROTECT_REQUESTED)
        }),
        Role::Detective | Role::Townsperson => draw(view.others(), chance, &|seat| {
            times(view.findings[seat].is_some(), 0.0) * pressed(seat) * pressed(seat)
        }),
    }
}
