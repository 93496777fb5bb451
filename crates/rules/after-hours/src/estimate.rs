//! Town's chance with a deck, from matches that bots play a few moves at a time.

use game_core::{Game, Level, Match, Seed};

use crate::{AfterHours, Setup, Side};

#[derive(Clone, Debug)]
pub struct Estimate {
    current: Match<AfterHours>,
    played: u32,
    town_wins: u32,
}

impl Estimate {
    /// Enough matches to be within 5 points, 19 times in 20.
    pub const MATCHES: u32 = 400;

    pub fn new(setup: Setup, level: Level) -> Self {
        Self {
            current: Match::deal(setup, level, Seed(0), &mut |_, _| {}),
            played: 0,
            town_wins: 0,
        }
    }

    /// Makes one move, so that the caller can stop whenever its time is up.
    pub fn step(&mut self) {
        let (setup, level) = (self.current.record().setup, self.current.record().opponents);
        if let Some(seat) = self.current.game().to_act().first() {
            self.current.play_bot(seat, level, &mut |_, _| {});
        } else {
            self.played += 1;
            self.town_wins += u32::from(self.current.game().winner() == Some(Side::Town));
            self.current = Match::deal(setup, level, Seed(self.played.into()), &mut |_, _| {});
        }
    }

    /// How many matches have ended.
    pub fn played(&self) -> u32 {
        self.played
    }

    pub fn is_done(&self) -> bool {
        self.played >= Self::MATCHES
    }

    /// The share that Town has won, in per cent, once a match has ended.
    pub fn town_percent(&self) -> Option<u32> {
        (self.town_wins * 100 + self.played / 2).checked_div(self.played)
    }
}
