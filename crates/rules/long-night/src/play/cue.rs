//! What an effect, a measure or a condition is about.

use game_core::Seat;

use crate::{Card, Cause, Design, Slots};

/// What a card would do to the streak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StreakFit {
    /// The row is empty.
    Starts,
    Extends,
    /// It is the last card of the row.
    Completes,
    Breaks,
}

/// The card being played, if any, and the rival concerned.
#[derive(Clone, Copy)]
pub(crate) struct Cue {
    pub(crate) slot: usize,
    /// The card's place in the deck, unless it is repeating another.
    pub(crate) own_place: Option<usize>,
    /// The design and type that it acts as.
    pub(crate) design: Design,
    pub(crate) card: Option<Card>,
    pub(crate) is_bigger: bool,
    /// The type that it has in the streak.
    pub(crate) suit: Option<Card>,
    pub(crate) fit: StreakFit,
    pub(crate) is_quick: bool,
    /// How often it plays.
    pub(crate) times: u32,
    /// The held cards of the streak's types, as it was played.
    pub(crate) stale: Slots,
    pub(crate) number: u32,
    pub(crate) percent: u32,
    pub(crate) cause: Cause,
    pub(crate) seat: Seat,
    pub(crate) blow: u32,
}

impl Cue {
    pub(super) const NONE: Self = Self {
        slot: 0,
        own_place: None,
        design: Design::Hangover,
        card: None,
        is_bigger: false,
        suit: None,
        fit: StreakFit::Starts,
        is_quick: false,
        times: 1,
        stale: Slots::NONE,
        number: 0,
        percent: 100,
        cause: Cause::Tab,
        seat: Seat::PLAYER,
        blow: 0,
    };

    pub(super) const fn about(seat: Seat, blow: u32) -> Self {
        Self { seat, blow, ..Self::NONE }
    }
}
