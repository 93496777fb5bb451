//! The Casual pilot: the biggest number that keeps the streak, and the first prize on offer.

use crate::{Move, StreakFit, View};

pub(super) fn choose(view: &View) -> Move {
    let Some(table) = view.playing() else {
        return view.choices().first().copied().unwrap_or(Move::GiveUp);
    };
    let hand = table.hand();
    let rank = |&(slot, _): &(usize, _)| {
        hand[slot].as_ref().map(|held| (held.fit != StreakFit::Breaks, held.number.high))
    };
    let play = table.sure_wins().next().or_else(|| table.plays().max_by_key(rank));
    play.map_or(Move::Pass(Default::default()), |(slot, target)| Move::Play { slot, target })
}
