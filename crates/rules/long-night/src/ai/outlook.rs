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
        let will_play = |&seat: &Seat| {
            let opponent = table.opponent(seat);
            !opponent.rattled && table.standing(seat).hp > opponent.poison
        };
        for seat in table.targets().filter(will_play) {
            let (opponent, other) = (table.opponent(seat), table.other_next(seat));
            let odds = if other.is_some() { 0.5 } else { 1.0 };
            for card in other.into_iter().chain([opponent.next]).map(|place| opponent.card(place)) {
                if card.is_offensive() {
                    let amount =
                        table.rival_amount(seat, card).mean() * table.rival_times(seat) as f32;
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

/// Whether `card` could spring what lies before `seat`.
pub(super) fn is_risky(table: &Table, seat: Seat, card: Card) -> bool {
    let mut ways = table.face_down[seat.index()].into_iter().chain(table.other_face_down(seat));
    ways.any(|laid| laid.catches(card))
}
