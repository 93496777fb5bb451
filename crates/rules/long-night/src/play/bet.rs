//! How a wager stands.

use crate::content::{Bound, Count};
use crate::{Card, Room, Wager};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bet {
    pub wager: Wager,
    pub goal: u32,
    /// What it counts, so far.
    pub progress: u32,
    pub state: BetState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BetState {
    Open,
    /// It pays if the table is won.
    Met,
    Lost,
}

/// What the player has done at this table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) cards: u32,
    /// A bit for each type played.
    pub(crate) types: u8,
    pub(crate) biggest_blow: u32,
    pub(crate) springs: u32,
    pub(crate) hp_lost: u32,
    pub(crate) has_finished_streak: bool,
    pub(crate) has_passed: bool,
}

impl Bet {
    pub(crate) fn new(wager: Wager, room: Room) -> Self {
        Self { wager, goal: wager.goal(room), progress: 0, state: BetState::Open }
    }

    /// As it stands in `round`. Once met or lost, it stays so.
    pub(super) fn judged(self, tally: &Tally, round: u32, is_won: bool) -> Self {
        let row = self.wager.row();
        let progress = match row.count {
            Count::Rounds | Count::EarlyStreak => round,
            Count::BiggestBlow => tally.biggest_blow,
            Count::Springs => tally.springs,
            Count::HpLost => tally.hp_lost,
            Count::Attacks => u32::from(tally.types >> Card::Attack as u8 & 1),
            Count::Types => tally.types.count_ones(),
            Count::Power => 0,
        };
        let (is_met, is_lost) = match (row.count, row.bound) {
            (Count::EarlyStreak, _) => {
                (tally.has_finished_streak, is_won || tally.has_passed || progress > self.goal)
            }
            (_, Bound::AtLeast) => (progress >= self.goal, is_won),
            (_, Bound::AtMost) => (is_won && progress <= self.goal, progress > self.goal),
        };
        let state = match self.state {
            BetState::Open if is_met => BetState::Met,
            BetState::Open if is_lost => BetState::Lost,
            state => state,
        };
        Self { progress, state, ..self }
    }
}
