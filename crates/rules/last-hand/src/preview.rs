//! What a move would do, worked out on the real board from one seat's view.

use crate::board::Board;
use crate::card::CHAOS_DAMAGE;
use crate::{Amount, Card, Move, PerSeat, View};

/// One way in which a move can turn out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// What the target's face-down card would have to be, if the move springs one.
    pub springs: Option<Card>,
    /// Every seat's HP at the end of the turn, over all rolls, with sudden death's toll paid.
    pub hp: PerSeat<Amount>,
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

fn hp_after(board: Board, action: Move) -> PerSeat<Amount> {
    let hp =
        |roll| board.after(action, roll).devices.map(|_, device| Amount::exactly(device.hp.into()));
    let ranges = CHAOS_DAMAGE.map(hp).reduce(|all, one| all.map(|seat, hp| hp.or(one[seat])));
    ranges.expect("CHAOS has at least one roll")
}
