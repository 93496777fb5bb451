//! A position as the numbers that the networks read. A change here needs `cargo xtask train`.

use game_core::{Seat, Seats};

use super::network::{INPUTS, Inputs, Network};
use super::position::Position;
use crate::MAX_SEATS;
use crate::board::{Board, Device};
use crate::card::{ATTACK_DAMAGE, CHAOS_DAMAGE, DEFENSE_SHIELD, STEAL_DRAIN, TRAP_DAMAGE};
use crate::{Card, Rules, SuddenDeath};

const PER_SEAT: usize = 13;
const PER_CARD: usize = 2;
const SEATS_END: usize = MAX_SEATS * PER_SEAT;
const HAND_END: usize = SEATS_END + Card::ALL.len() * PER_CARD;

/// The seat's chance of winning: the result if there is one, or else what `network` says.
pub(crate) fn judge(network: &Network, position: &Position, context: [f32; 2]) -> f32 {
    position.result().unwrap_or_else(|| network.chance(&features(position, context)))
}

/// The seat itself, its living rivals in turn order, its hand, the clock, and last two numbers of
/// the caller's about who is playing.
pub(crate) fn features(position: &Position, [first, second]: [f32; 2]) -> Inputs {
    let &Position { seat, ref board, held } = position;
    let mut inputs = [0.0; INPUTS];

    let seats = [seat].into_iter().chain(board.rivals(seat));
    for (place, other) in inputs[..SEATS_END].as_chunks_mut().0.iter_mut().zip(seats) {
        *place = of_seat(board, other, seat);
    }
    for (place, count) in inputs[SEATS_END..HAND_END].as_chunks_mut().0.iter_mut().zip(held) {
        *place = [flag(count > 0), f32::from(count.saturating_sub(1)) / 2.0];
    }

    let (nearness, toll) = match board.rules.sudden_death(board.round) {
        None => (0.0, 0.0),
        Some(SuddenDeath::In { rounds }) => (ramp(rounds as f32, 12.0), 0.0),
        Some(SuddenDeath::On { toll }) => (1.0, f32::from(toll) / 20.0),
    };
    let is_duel = flag(board.living.len() == 2);
    // Earlier seats pay each round's toll first.
    let earlier = (board.living & Seats::all(seat.index())).len();
    let [top, next, third] = [0, 1, 2].map(|place| nearness * flag(earlier == place));
    inputs[HAND_END..].copy_from_slice(&[nearness, toll, is_duel, top, next, third, first, second]);
    inputs
}

/// Two of the numbers differ by seat: the viewer knows its own set card, and asks of a rival whether
/// it has cause to aim at the viewer.
fn of_seat(board: &Board, seat: Seat, viewer: Seat) -> [f32; PER_SEAT] {
    let Device { hp, shield, set, max_hp, .. } = board.devices[seat];
    let handicap = if board.rules == Rules::Classic && set.is_some() { TRAP_DAMAGE } else { 0 };
    // The smallest hit that would eliminate the seat.
    let lethal = f32::from((hp + shield).saturating_sub(handicap));
    let (least_roll, best_roll) = (*CHAOS_DAMAGE.start(), *CHAOS_DAMAGE.end());
    let rolls = f32::from(best_roll - least_roll + 1);
    let weakest_rival = board.automatic_target(seat).unwrap_or(seat);
    let lead = f32::from(hp) - f32::from(board.devices[weakest_rival].hp);
    let (first, second) = if seat == viewer {
        (lead <= 0.0, set == Some(Card::Reflect))
    } else {
        (weakest_rival == viewer, board.enemy(seat) == Some(viewer))
    };
    [
        1.0,
        f32::from(hp) / f32::from(max_hp) * 2.0 - 1.0,
        ramp(hp.into(), 50.0),
        f32::from(shield) / f32::from(DEFENSE_SHIELD),
        flag(set.is_some()),
        flag(hp <= STEAL_DRAIN),
        flag(hp <= TRAP_DAMAGE),
        flag(lethal <= ATTACK_DAMAGE.into()),
        ramp(lethal - f32::from(least_roll), rolls).min(1.0),
        ramp(lead.max(0.0), 25.0),
        flag(first),
        flag(second),
        flag(seat == board.turn),
    ]
}

fn flag(holds: bool) -> f32 {
    u8::from(holds).into()
}

/// Falls from 1 at zero to 0 at `end`, and stays there.
fn ramp(value: f32, end: f32) -> f32 {
    (1.0 - value / end).max(0.0)
}
