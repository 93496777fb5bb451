//! What the tells say is coming, as the player can count it.

use arrayvec::ArrayVec;
use game_core::Seat;

use crate::numbers::MAX_RIVALS;
use crate::{Card, FaceDown, Table};

/// An offensive card that a rival may play this round.
#[derive(Clone, Copy)]
pub(super) struct Threat {
    pub(super) seat: Seat,
    pub(super) card: Card,
    /// One, or a half.
    pub(super) odds: f32,
    /// Its mean number.
    pub(super) amount: f32,
}

pub(super) struct Outlook(pub(super) ArrayVec<Threat, { 2 * MAX_RIVALS }>);

impl Outlook {
    pub(super) fn of(table: &Table) -> Self {
        let mut threats = ArrayVec::new();
        for seat in table.targets().filter(|&seat| !table.opponent(seat).rattled) {
            let (opponent, other) = (table.opponent(seat), table.other_next(seat));
            let odds = if other.is_some() { 0.5 } else { 1.0 };
            for card in other.into_iter().chain([opponent.next]).map(|place| opponent.card(place)) {
                if card.is_offensive() {
                    let amount = table.rival_amount(seat, card).mean();
                    threats.push(Threat { seat, card, odds, amount });
                }
            }
        }
        Self(threats)
    }

    /// The damage to expect from the threats that `counts` picks.
    pub(super) fn damage(&self, counts: impl Fn(&Threat) -> bool) -> f32 {
        self.0.iter().filter(|threat| counts(threat)).map(|hit| hit.odds * hit.amount).sum()
    }

    /// The odds that `laid` springs this round, and the mean number of what it would catch.
    pub(super) fn catch(&self, laid: &FaceDown) -> (f32, f32) {
        let (mut odds, mut amount) = (0.0_f32, 0.0_f32);
        for threat in self.0.iter().filter(|threat| laid.catches(threat.card)) {
            odds += threat.odds * (1.0 - odds);
            amount = amount.max(threat.amount);
        }
        (odds, amount)
    }
}

/// The odds that `card` springs what lies before `seat`, and the mean strike and block if it does.
pub(super) fn risk(table: &Table, seat: Seat, card: Card) -> (f32, f32, f32) {
    let Some(laid) = table.face_down[seat.index()] else { return (0.0, 0.0, 0.0) };
    let other = table.other_face_down(seat).unwrap_or(laid);
    let (mut odds, mut strike, mut block) = (0.0, 0.0, 0.0);
    for way in [laid, other].iter().filter(|way| way.catches(card)) {
        odds += 0.5;
        strike += way.strike as f32 / 2.0;
        block += way.block as f32 / 2.0;
    }
    if odds > 0.0 { (odds, strike / odds, block / odds) } else { (0.0, 0.0, 0.0) }
}
