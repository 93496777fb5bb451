//! What the night needs of a game that it seats the player at.

use std::ops::RangeInclusive;

use after_hours::AfterHours;
use cases::Attempt;
use club::Character;
use game_core::{Game, Level, Match, Seed};
use long_night::LongNight;
use midnight_table::MidnightTable;

use crate::regard::Regards;
use crate::{Chapter, Deed, Play};

/// A game that is played at a chapter's table.
pub trait Staged: Game {
    /// One of its moves, as the night knows it.
    const PLAY: fn(Self::Move) -> Play;
}

impl Staged for MidnightTable {
    const PLAY: fn(Self::Move) -> Play = Play::Standard;
}

impl Staged for AfterHours {
    const PLAY: fn(Self::Move) -> Play = Play::AfterHours;
}

impl Staged for LongNight {
    const PLAY: fn(Self::Move) -> Play = Play::Cards;
}

impl Staged for Attempt {
    const PLAY: fn(Self::Move) -> Play = Play::Case;
}

/// All of the night that bears on a table. The player faces the chapter's cast, in its order.
#[derive(Clone, Debug, PartialEq)]
pub struct Seating {
    pub(crate) chapter: Chapter,
    pub(crate) regards: Regards,
    /// The card that the player chose in chapter 1.
    pub(crate) is_doctor: bool,
    /// In chapter 12, the lamp, who is the Forger, and the glass, who is the Godfather.
    pub(crate) culprits: Option<[Character; 2]>,
}

/// One pilot's tries of a deal, in the player's seat. It chooses afresh in each take.
#[derive(Clone, Debug)]
pub struct Trial {
    pub(crate) pilot: Level,
    pub(crate) takes: u8,
    /// How many of them it must win.
    pub(crate) wins: RangeInclusive<u8>,
    /// It is waived after this many deals, so that no rehearsal keeps the player waiting.
    pub(crate) deals: u16,
}

/// A game with rivals, whose deals are tried out before the player gets one.
///
/// `setup` and `deeds` run whenever a night is replayed, so they ask no bot.
pub trait Rehearsed: Staged {
    /// What a deal must pass, in order. The cheapest should come first.
    fn trials(chapter: Chapter) -> &'static [Trial];

    fn setup(seating: &Seating, seed: Seed) -> Self::Setup;

    /// Whether this take may be counted, or none until that is known. One that may not rules the
    /// deal out. It is asked of the fresh deal and after each move, and must know at the end.
    fn judge(played: &Match<Self>, chapter: Chapter, pilot: Level) -> Option<bool>;

    /// What the player did at a finished table: at most one deed to each character.
    fn deeds(played: &Match<Self>) -> Vec<(Character, Deed)>;

    /// Whether the player was out by the end of the first vote.
    fn is_out_before_voting(_played: &Match<Self>) -> bool {
        false
    }
}

impl Seating {
    pub(crate) fn deal<G: Rehearsed>(&self, seed: Seed, number: u16) -> Match<G> {
        let seed = seed.branch(number.into());
        Match::deal(G::setup(self, seed), Level::Casual, seed, &mut |_, _| {})
    }
}
