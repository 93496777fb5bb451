//! A Casual seat's odds. It weighs each fact by itself and by how far it trusts the source, and
//! never asks whether its suspects could be a team, so a good story or a forgery fools it.

use table::{BySeat, Seat};

use super::Odds;
use crate::{Evidence, Reason, Report, Role, Side};

/// How much a fact of full weight from a trusted source multiplies or divides suspicion.
const FORCE: f32 = 7.0;
/// How much more it suspects a seat that says that it reads as Mafia.
const GRUDGE: f32 = 1.6;
/// How often it goes over the facts, each time trusting the sources by the odds so far.
const PASSES: usize = 2;

pub(super) fn odds(evidence: &Evidence, own: Seat) -> Odds {
    let history = evidence.history();
    let cleared = history.victims().with(own);
    let mut facts: Vec<(Seat, Side, Reason, f32)> = Vec::new();
    for seat in history.seats - cleared {
        for side in Side::ALL {
            let reasons = evidence.reasons(seat, side).into_iter();
            facts.extend(reasons.map(|reason| (seat, side, reason, evidence.weight(seat, reason))));
        }
    }
    let reads_as_town = history.claim(own).map(Role::reads) == Some(Side::Town);
    let slander = |report: Report| {
        report.is_reading()
            && reads_as_town
            && report.about().contains(own)
            && report.read_with(report.about().without(own)) != report
            && report.read_with(table::Seats::NONE) != report
    };
    let start = BySeat::from_fn(history.seats.len(), |seat| match seat {
        _ if cleared.contains(seat) || !history.seats.contains(seat) => 0.0,
        _ if history.story(seat).any(|(_, report)| slander(report)) => GRUDGE,
        _ => 1.0,
    });

    let unknown = (history.deck.mafia() - history.caught().len()) as f32;
    let shares = |suspicion: &BySeat<f32>| {
        let total: f32 =
            (history.seats - history.caught()).iter().map(|seat| suspicion[seat]).sum();
        suspicion.map(|seat, &own| match history.caught().contains(seat) {
            true => 1.0,
            false => own * unknown / (total + own * (unknown - 1.0)).max(f32::MIN_POSITIVE),
        })
    };
    (0..PASSES).fold(shares(&start), |odds, _| {
        let mut suspicion = start;
        for &(seat, side, reason, weight) in &facts {
            let trust = reason.source().map_or(1.0, |source| 1.0 - odds[source]);
            let force = weight * trust;
            let factor = 1.0 + FORCE * force * force;
            suspicion[seat] *= if side == Side::Mafia { factor } else { 1.0 / factor };
        }
        shares(&suspicion)
    })
}
