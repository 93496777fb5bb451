//! What a move would do, worked out on the real board from one seat's view.

use crate::board::Board;
use crate::card::CHAOS_DAMAGE;
use crate::{Card, Move, PerSeat, View};

/// The HP that a seat may be left with, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HpRange {
    pub least: u8,
    pub most: u8,
}

impl HpRange {
    pub const fn exactly(hp: u8) -> Self {
        Self { least: hp, most: hp }
    }

    /// The smallest range that holds both.
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        Self { least: self.least.min(other.least), most: self.most.max(other.most) }
    }
}

/// One way in which a move can turn out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// What the target's face-down card would have to be, if the move springs one.
    pub springs: Option<Card>,
    /// Every seat's HP at the end of the turn, over all rolls, with sudden death's toll paid.
    pub hp: PerSeat<HpRange>,
    /// The shield of the seat that moves, afterwards.
    pub shield: u8,
}

impl View {
    /// How `action`, a legal move, can turn out: in one way, or in two if it springs a card.
    pub fn preview(&self, action: Move) -> Vec<Outcome> {
        let board = self.board();
        let outcome = |springs, board: Board| Outcome {
            springs,
            hp: hp_after(board, action),
            shield: board.after(action, *CHAOS_DAMAGE.start()).devices[self.seat].shield,
        };
        match board.springs_card_of(action) {
            None => vec![outcome(None, board)],
            Some(owner) => [Card::Trap, Card::Reflect]
                .map(|card| outcome(Some(card), board.supposing(owner, card)))
                .into(),
        }
    }
}

fn hp_after(board: Board, action: Move) -> PerSeat<HpRange> {
    let hp = |roll| board.after(action, roll).devices.map(|_, device| HpRange::exactly(device.hp));
    let ranges = CHAOS_DAMAGE.map(hp).reduce(|all, one| all.map(|seat, hp| hp.or(one[seat])));
    ranges.expect("CHAOS has at least one roll")
}
