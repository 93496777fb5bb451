//! The computer seats, and the advice that the Expert gives the player.

mod casual;
pub(crate) mod expert;
pub(crate) mod features;
pub(crate) mod forecast;
mod hint;
pub(crate) mod network;
pub(crate) mod position;

use game_core::{Bot, Chance, Seat};

pub use forecast::win_chance;
pub use hint::{Hint, Reason, hint};

use crate::{HAND_SIZE, LastHand, Move, View};

impl Bot for LastHand {
    type Hunch = ();

    fn hunch(&self, _seat: Seat) {}

    #[inline]
    fn random(&self, seat: Seat, chance: &mut Chance) -> Move {
        let (hand, targets) = (&self.hands[seat], self.board.targets(seat));
        let aims = targets.len() as u32;
        // Draws from the grid of slots (and a pass) by targets until it finds a legal move: a move
        // with no target counts only in the first column.
        loop {
            let slot = chance.below(HAND_SIZE as u32 + 1) as usize;
            let aim = if aims > 1 { chance.below(aims) as usize } else { 0 };
            match hand.get(slot) {
                Some(card) if aim == 0 || card.is_offensive() => {
                    return hand.play(slot, targets.iter().nth(aim));
                }
                None if aim == 0 => return Move::Pass,
                _ => {}
            }
        }
    }

    fn casual(view: &View, _hunch: &(), chance: &mut Chance) -> Move {
        casual::choose(view, chance)
    }

    fn expert(view: &View, chance: &mut Chance) -> Move {
        expert::choose(view, chance)
    }
}
