//! An Expert's night.

use game_core::{Chance, Seat};

use super::evidence::Evidence;
use super::posterior::Posterior;
use crate::ai::odds::{draw, times};
use crate::{Role, View};

/// What a kill is worth to the Mafia beyond a seat: the Detective's, and the Doctor's.
const DETECTIVE_PRIZE: f32 = 2.0;
const DOCTOR_PRIZE: f32 = 2.0;
/// How often the Mafia expect the Doctor to guard the seat that everyone takes for the Detective.
const GUARDED: f32 = 0.7;
/// What the Doctor adds to a trusted seat that they were asked to guard.
const REQUESTED: f32 = 1.8;
/// What is left of a kill's worth if its reveal would disprove a Mafia's claim.
const EXPOSES_CLAIM: f32 = 0.2;
/// The worth of silencing a seat that has accused one of the Mafia.
const SILENCES: f32 = 1.15;

pub(in crate::ai) fn target(view: &View, chance: &mut Chance) -> Seat {
    let known = Posterior::new(&Evidence::private(view));
    match view.role {
        Role::Mafia => attack(view, &known, chance),
        Role::Doctor => protect(view, &known, chance),
        Role::Detective | Role::Townsperson => draw(view.others(), chance, &|seat| {
            // The most is learnt from a seat that is suspect, but not yet certain.
            let odds = known.mafia[seat];
            times(view.findings[seat].is_some(), 0.0) * sharpen(odds * odds * (1.1 - odds))
        }),
    }
}

fn attack(view: &View, known: &Posterior, chance: &mut Chance) -> Seat {
    let history = &view.history;
    let public = Posterior::new(&Evidence::public(view));
    let mafia = view.allies.with(view.seat) & history.alive();
    let posed = |role| {
        let mut posers = (history.claimants(role) & mafia).iter();
        posers.any(|poser| history.disproof(poser).is_none())
    };
    let has_doctor = history.revealed_as(Role::Doctor).is_none();
    draw(view.prey(), chance, &|seat| {
        let (detective, doctor) = (known.detective[seat], known.doctor[seat]);
        let worth = 1.0 - public.mafia[seat] + DETECTIVE_PRIZE * detective + DOCTOR_PRIZE * doctor;
        let guarded = if view.saved.contains(seat) || history.guard_request() == Some(seat) {
            0.9
        } else {
            GUARDED * public.detective[seat]
        };
        let exposure =
            f32::from(posed(Role::Detective)) * detective + f32::from(posed(Role::Doctor)) * doctor;
        sharpen(
            worth
                * times(has_doctor, 1.0 - guarded)
                * (1.0 - (1.0 - EXPOSES_CLAIM) * exposure)
                * times(!(history.conduct(seat).accused & mafia).is_empty(), SILENCES),
        )
    })
}

/// Guards whom the Mafia would most like dead: the likely Detective, a trusted seat, or the Doctor.
fn protect(view: &View, known: &Posterior, chance: &mut Chance) -> Seat {
    let has_claimed = view.history.conduct(view.seat).claim == Some(Role::Doctor);
    draw(view.history.alive(), chance, &|seat| {
        let own = if has_claimed { DOCTOR_PRIZE } else { DOCTOR_PRIZE / 4.0 };
        let power = if seat == view.seat { own } else { DETECTIVE_PRIZE * known.detective[seat] };
        let request = f32::from(view.history.guard_request() == Some(seat)) * REQUESTED;
        sharpen((1.0 - known.mafia[seat]) * (1.0 + request) + power)
    })
}

/// Makes a draw favour the best choices strongly, and still keeps the other side guessing.
fn sharpen(worth: f32) -> f32 {
    let cube = worth * worth * worth;
    cube * cube
}
