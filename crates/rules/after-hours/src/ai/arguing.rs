//! The argument that an Expert makes.

use game_core::{Level, Seat};

use super::opinion::Opinion;
use crate::{Conclusion, Deduction, Fact, Reasoner, Rule, Side};

/// How many arguments the computer seats make in a day, between them.
const A_DAY: usize = 2;
/// How far it expects the table to doubt its own word.
const DOUBT_OF_ITSELF: f32 = 0.2;
/// What each fact, and a conclusion that names several seats, take from an argument's appeal.
const COST_OF_A_FACT: f32 = 0.05;
const COST_OF_A_CHOICE: f32 = 0.1;

/// Its best new argument for putting `seat` on `side`: one that would move itself, on the firmest links.
pub(super) fn best(opinion: &Opinion, seat: Seat, side: Side) -> Option<Deduction> {
    let (own, history) = (opinion.view.seat, &opinion.view.history);
    let is_player = own == Seat::PLAYER;
    let by_others = history.arguments().filter(|made| made.speaker != Seat::PLAYER).count();
    if opinion.level != Level::Expert || (!is_player && by_others >= A_DAY) {
        return None;
    }
    let is_new = |found: Deduction| {
        let mut made = history.arguments().filter(|made| !is_player || made.speaker == own);
        !made.any(|made| made.conclusion == found.conclusion)
    };
    let weakness = |found: &Deduction| {
        let doubts = found.links().into_iter().map(|link| match link.seat() == own {
            true => DOUBT_OF_ITSELF,
            false => opinion.doubt(link),
        });
        let is_choice = matches!(found.conclusion, Conclusion::Either(_) | Conclusion::Liar(_));
        doubts.fold(0.0, f32::max)
            + COST_OF_A_FACT * found.argument.facts.len() as f32
            + COST_OF_A_CHOICE * f32::from(is_choice)
    };
    let reasoner = Reasoner::new(history, own);
    // The table's own arguments must be easy for the player to follow.
    let is_easy = |found: Deduction| {
        is_player
            || (found.conclusion.seats().len() <= 2
                && !matches!(reasoner.chain(found).rule, Some(Rule::Roles | Rule::Headcount)))
    };
    (reasoner.all(|fact| !matches!(fact, Fact::Suppose(..))).into_iter())
        .filter(|found| (found.argument.seat, found.argument.side) == (seat, side))
        .filter(|&found| {
            is_new(found)
                && (seat == own || opinion.is_moved_by(found))
                && reasoner.is_plain(found)
                && is_easy(found)
        })
        .min_by(|a, b| weakness(a).total_cmp(&weakness(b)))
}
