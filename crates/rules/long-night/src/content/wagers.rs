//! What can be bet on at a table. Every wager needs the table won as well.

use super::rivals::Room;
use super::rows::rows;

/// What a wager counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Count {
    Rounds,
    BiggestBlow,
    /// Streaks finished before any PASS. The goal is the last round for one.
    EarlyStreak,
    Springs,
    HpLost,
    Attacks,
    Types,
    /// Nothing: the goal is the power that rivals gain, in percent.
    Power,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    AtLeast,
    AtMost,
}

pub(crate) struct Row {
    id: &'static str,
    name: &'static str,
    /// With `{n}` or `{times}` for the goal.
    pub(crate) text: &'static str,
    pub(crate) count: Count,
    pub(crate) bound: Bound,
    /// By room.
    goals: [u32; 4],
    /// What it wins for each chip laid.
    pub(crate) odds: u32,
}

rows! {
    Wager: Row {
        QuickWork => Row {
            id: "quick-work", name: "Quick Work", text: "Win by round {n}.",
            count: Count::Rounds, bound: Bound::AtMost, goals: [4, 4, 5, 5], odds: 3,
        },
        BigFinish => Row {
            id: "big-finish", name: "Big Finish", text: "Land a blow of {n}.",
            count: Count::BiggestBlow, bound: Bound::AtLeast, goals: [70, 100, 130, 160], odds: 3,
        },
        FiveInARow => Row {
            id: "five-in-a-row", name: "Five in a Row",
            text: "Finish a streak by round {n}, before any PASS.",
            count: Count::EarlyStreak, bound: Bound::AtLeast, goals: [5; 4], odds: 2,
        },
        CaughtYou => Row {
            id: "caught-you", name: "Caught You", text: "Have your face-down cards spring {times}.",
            count: Count::Springs, bound: Bound::AtLeast, goals: [2; 4], odds: 2,
        },
        NotAScratch => Row {
            id: "not-a-scratch", name: "Not a Scratch", text: "Lose at most {n} HP.",
            count: Count::HpLost, bound: Bound::AtMost, goals: [5, 10, 15, 20], odds: 3,
        },
        OneHandTied => Row {
            id: "one-hand-tied", name: "One Hand Tied", text: "Play no ATTACK.",
            count: Count::Attacks, bound: Bound::AtMost, goals: [0; 4], odds: 2,
        },
        ShortList => Row {
            id: "short-list", name: "Short List", text: "Play {n} types at most.",
            count: Count::Types, bound: Bound::AtMost, goals: [3; 4], odds: 3,
        },
        Raise => Row {
            id: "raise", name: "Raise", text: "Face {n}% more power.",
            count: Count::Power, bound: Bound::AtMost, goals: [30; 4], odds: 2,
        },
    }
}

impl Wager {
    pub const fn id(self) -> &'static str {
        self.row().id
    }

    pub const fn name(self) -> &'static str {
        self.row().name
    }

    pub const fn goal(self, room: Room) -> u32 {
        self.row().goals[room as usize]
    }
}
