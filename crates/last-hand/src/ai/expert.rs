//! Expert rivals: look one move ahead, and judge where each move leads.

use table::{Chance, Seats};

use super::position::Position;
use crate::{Card, Move, Rules, View};

pub(super) fn choose(view: &View, _chance: &mut Chance) -> Move {
    best(&Position::of(view))
}

pub(crate) fn best(position: &Position) -> Move {
    let board = &position.board;
    let targets = match board.rules {
        Rules::Classic => board.automatic_target(position.seat).map_or(Seats::NONE, Seats::only),
        Rules::Cutthroat => board.targets(position.seat),
    };
    let mut best = (Move::Pass, -1.0);
    for card in Card::ALL.into_iter().filter(|&card| position.held[card as usize] > 0) {
        for target in targets {
            let target = card.is_offensive().then_some(target);
            let action = Move::Play { card, copy: 0, target };
            let judge = |after: &Position| after.result().unwrap_or(after.hp_share());
            let worth = position.expect(action, &judge);
            if worth > best.1 {
                best = (action, worth);
            }
        }
    }
    best.0
}
