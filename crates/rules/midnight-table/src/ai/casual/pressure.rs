//! Suspicion as a Casual seat feels it: a sum of what has been said and how people have voted.

use game_core::{BySeat, Seat, Seats, Seed};

use crate::ai::floor::impostors;
use crate::ai::odds::times;
use crate::ai::stance::{Stance, stances};
use crate::{History, Phase, Role, Side, View};

const ACCUSED: f32 = 0.85;
const DEFENDED: f32 = -0.7;
/// The share of a defence that counts when it is the seat's own.
const DENIAL: f32 = 0.6;
/// The share of an accusation or defence that still counts on later days.
const MEMORY: f32 = 0.25;
const DAYS_REMEMBERED: u32 = 4;
/// What the most telling of facts adds, once somebody has pointed it out today.
const CITED: f32 = 1.5;

/// What a Mafia adds to a seat that an ally has accused today.
const ALLY_ACCUSED: f32 = 1.0;

const REPORTED_MAFIA: f32 = 3.0;
const REPORTED_TOWN: f32 = -2.0;
const SOLE_CLAIM: f32 = -1.8;
const CONTESTED_CLAIM: f32 = 1.6;
const FAVOURED_CLAIM: f32 = -0.5;
/// The share of a contested report that counts with those who favour its author.
const FAVOURED_BELIEF: f32 = 0.9;
/// The weight of points that overcomes any whim for one of two rival claimants.
const WHIM: u64 = 12;
const TOWNSPERSON_CLAIM: f32 = -0.05;
const CAUGHT_LYING: f32 = 6.0;

const VOTED_FOR_TOWN: f32 = 0.15;
const VOTED_FOR_MAFIA: f32 = -0.6;
const ACCUSED_TOWN: f32 = 0.5;
const RALLIED_ON_TOWN: f32 = 0.7;
const DEFENDED_MAFIA: f32 = 0.7;

/// The pressure on each seat from the public record, as this seat hears it. Listeners differ only
/// in which of two rival claimants they lean toward, and in whether they heed the player.
pub(super) fn public(view: &View) -> BySeat<f32> {
    let history = &view.history;
    let latest_day = history.round() - u32::from(view.phase == Phase::Night);
    let mut pressure = BySeat::filled(history.players(), 0.0);
    add_opinions(&mut pressure, view, latest_day);
    add_claims(&mut pressure, view);
    add_hindsight(&mut pressure, history);
    for seat in history.alive() {
        pressure[seat] += CITED * history.argument(seat, view.seat);
    }
    pressure
}

/// Public pressure, with what the seat privately knows on top.
pub(super) fn felt(view: &View) -> BySeat<f32> {
    let history = &view.history;
    let mut pressure = public(view);
    for seat in view.others() {
        let slanders_me = history.conduct(seat).reported(Side::Mafia).contains(view.seat);
        if slanders_me || impostors(view).contains(seat) {
            pressure[seat] += CAUGHT_LYING;
        }
        if view
            .allies
            .iter()
            .any(|ally| view.heeds(ally) && history.leanings().of(ally) == Some(seat))
        {
            pressure[seat] += ALLY_ACCUSED;
        }
    }
    pressure
}

fn add_opinions(pressure: &mut BySeat<f32>, view: &View, latest_day: u32) {
    let history = &view.history;
    for day in history
        .since(latest_day.saturating_sub(DAYS_REMEMBERED))
        .chunk_by(|one, next| one.day == next.day)
    {
        let freshness = times(day[0].day < latest_day, MEMORY);
        for Stance { speaker, seat, accuses, force } in stances(day, view) {
            let push = if accuses { ACCUSED } else { DEFENDED * times(seat == speaker, DENIAL) };
            pressure[seat] += push * force * freshness * credit(history, speaker);
        }
    }
}

/// What a speaker's word is worth. A revealed Mafia's counts the other way.
fn credit(history: &History, speaker: Seat) -> f32 {
    if history.fate(speaker).is_some_and(|fate| fate.role == Role::Mafia) {
        -1.0
    } else if history.disproof(speaker).is_some() {
        0.0
    } else {
        1.0
    }
}

fn add_claims(pressure: &mut BySeat<f32>, view: &View) {
    let (history, listener) = (&view.history, view.seat);
    for claimant in history.seats() {
        let conduct = history.conduct(claimant);
        let Some(role) = conduct.claim else { continue };
        let rivals: Seats =
            history.rivals(claimant).iter().filter(|&r| history.disproof(r).is_none()).collect();
        let (standing, belief) = if history.disproof(claimant).is_some() {
            (CAUGHT_LYING, 0.0)
        } else if !role.is_unique() {
            (TOWNSPERSON_CLAIM, 0.0)
        } else if rivals.is_empty() || history.fate(claimant).is_some() {
            (SOLE_CLAIM, 1.0)
        } else if favourite(history, rivals.with(claimant), listener) == Some(claimant) {
            (FAVOURED_CLAIM, FAVOURED_BELIEF)
        } else {
            (CONTESTED_CLAIM, 0.0)
        };
        pressure[claimant] += standing;
        let named = if view.heeds(claimant) { REPORTED_MAFIA } else { 0.0 };
        for (side, weight) in [(Side::Mafia, named), (Side::Town, REPORTED_TOWN)] {
            conduct.reported(side).iter().for_each(|seat| pressure[seat] += belief * weight);
        }
        conduct
            .saved
            .without(claimant)
            .iter()
            .for_each(|seat| pressure[seat] += belief * REPORTED_TOWN);
    }
}

/// Which of several rival claimants `listener` believes: a whim that it keeps to, unless the points
/// made between them outweigh it.
fn favourite(history: &History, claimants: Seats, listener: Seat) -> Option<Seat> {
    let first_speaker = history.speeches().first().map_or(0, |said| said.speaker.index());
    let whim = Seed(first_speaker as u64).branch(listener.index() as u64);
    let liking = |&claimant: &Seat| {
        let rivals = claimants.without(claimant).iter();
        let points: u64 = rivals.map(|rival| u64::from(history.points_made(claimant, rival))).sum();
        whim.branch(claimant.index() as u64).0 % (WHIM * 100) + points * 100
    };
    (claimants & Seats::only(listener)).first().or(claimants.iter().max_by_key(liking))
}

/// What revealed roles have shown of past votes and words.
fn add_hindsight(pressure: &mut BySeat<f32>, history: &History) {
    let (town, mafia) = (history.revealed(Side::Town), history.revealed(Side::Mafia));
    for seat in history.alive() {
        let conduct = history.conduct(seat);
        let voted = conduct.voted_for;
        pressure[seat] += VOTED_FOR_TOWN * (voted & town).len() as f32
            + VOTED_FOR_MAFIA * (voted & mafia).len() as f32
            + ACCUSED_TOWN * (conduct.accused & town).len() as f32
            + RALLIED_ON_TOWN * (conduct.rallied & town).len() as f32
            + DEFENDED_MAFIA * (conduct.defended & mafia).len() as f32;
    }
}
