//! One seat's knowledge in a form that can be played forward.

use game_core::Seat;

use crate::board::Board;
use crate::card::CHAOS_DAMAGE;
use crate::{Card, Move, View};

/// CHAOS rolls this close together are judged as one, unless they differ in who survives.
const ROLLS_ALIKE: usize = 7;

#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub seat: Seat,
    pub board: Board,
    /// How many of each card the seat holds. After a move, the coming draw is left out.
    pub held: [u8; Card::ALL.len()],
}

impl Position {
    pub(crate) fn of(view: &View) -> Self {
        let mut held = [0; Card::ALL.len()];
        for &card in view.hand.iter() {
            held[card as usize] += 1;
        }
        Self { seat: view.seat, board: view.board(), held }
    }

    /// 1 once the seat has won and 0 once it is out.
    pub(crate) fn result(&self) -> Option<f32> {
        if self.board.living.contains(self.seat) {
            self.board.winner().map(|_| 1.0)
        } else {
            Some(0.0)
        }
    }

    /// The chance that `seat` is out by the end of the turn in which `action` is made.
    pub(crate) fn danger(&self, action: Move, seat: Seat) -> f32 {
        self.expect(action, &|after| u8::from(!after.board.living.contains(seat)).into())
    }

    /// The mean of `judge` over all that `action` can lead to. A face-down card is a TRAP as often
    /// as its owner's habit suggests.
    pub(crate) fn expect(&self, action: Move, judge: &dyn Fn(&Self) -> f32) -> f32 {
        let Some(owner) = self.board.springs_card_of(action) else {
            return self.expect_over_rolls(action, judge);
        };
        let [trap, reflect] = [Card::Trap, Card::Reflect].map(|card| {
            Self { board: self.board.supposing(owner, card), ..*self }
                .expect_over_rolls(action, judge)
        });
        reflect + (trap - reflect) * self.board.devices[owner].habit.trap_chance()
    }

    fn expect_over_rolls(&self, action: Move, judge: &dyn Fn(&Self) -> f32) -> f32 {
        if action.card() != Some(Card::Chaos) {
            return judge(&self.after(action, 0));
        }
        let outcomes: Vec<_> = CHAOS_DAMAGE.map(|roll| self.after(action, roll)).collect();
        let runs = outcomes.chunk_by(|one, next| one.board.living == next.board.living);
        let alike = runs.flat_map(|run| run.chunks(ROLLS_ALIKE));
        let total: f32 = alike.map(|run| judge(&run[run.len() / 2]) * run.len() as f32).sum();
        total / outcomes.len() as f32
    }

    /// The position once the seat's turn is over, but before it has seen its draw.
    pub(crate) fn after(mut self, action: Move, roll: u8) -> Self {
        if let Some(card) = action.card() {
            self.held[card as usize] -= 1;
        }
        Self { board: self.board.after(action, roll), ..self }
    }
}
