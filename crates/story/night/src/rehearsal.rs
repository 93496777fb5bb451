//! Choosing a deal, in steps small enough for a page to draw between them.

use after_hours::AfterHours;
use game_core::{Level, Match, Seat, Seed};
use long_night::LongNight;
use midnight_table::MidnightTable;

use crate::tables::cases::{is_found, notebook, puzzle};
use crate::tables::{Rehearsed, Seating, Trial};
use crate::{Chapter, Mode, Move};

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "a night has one rehearsal at a time")]
pub enum Rehearsal {
    Standard(Audition<MidnightTable>),
    AfterHours(Audition<AfterHours>),
    Cards(Audition<LongNight>),
    Case(Search),
}

/// Tries a game's deals in order, and keeps the first that passes every trial.
#[derive(Clone, Debug, PartialEq)]
pub struct Audition<G: Rehearsed> {
    seating: Seating,
    seed: Seed,
    number: u16,
    /// How many trials this deal has passed.
    passed: usize,
    /// How many takes of the next one have been played, and how many won.
    takes: u8,
    wins: u8,
    played: Match<G>,
}

/// Tries a case's rolls in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Search {
    /// [`Chapter::SOLUTION`] for the murder.
    chapter: Chapter,
    seed: Seed,
    roll: u16,
}

impl Rehearsal {
    pub(crate) fn of_table(seating: Seating, seed: Seed) -> Self {
        match seating.chapter.mode() {
            Mode::Standard => Self::Standard(Audition::new(seating, seed)),
            Mode::AfterHours => Self::AfterHours(Audition::new(seating, seed)),
            Mode::Cards => Self::Cards(Audition::new(seating, seed)),
            Mode::Case => Self::Case(Search { chapter: seating.chapter, seed, roll: 0 }),
        }
    }

    pub(crate) fn of_murder(seed: Seed) -> Self {
        Self::Case(Search { chapter: Chapter::SOLUTION, seed, roll: 0 })
    }

    /// Takes every step at once. This reaches every game's bots, which a page must not.
    pub fn finish(mut self) -> Move {
        loop {
            let deal = match &mut self {
                Self::Standard(audition) => audition.step(Match::bot_move),
                Self::AfterHours(audition) => audition.step(Match::bot_move),
                Self::Cards(audition) => audition.step(Match::bot_move),
                Self::Case(search) => search.step(),
            };
            if let Some(deal) = deal {
                return deal;
            }
        }
    }
}

impl<G: Rehearsed> Audition<G> {
    fn new(seating: Seating, seed: Seed) -> Self {
        Self {
            played: seating.deal(seed, 0),
            seating,
            seed,
            number: 0,
            passed: 0,
            takes: 0,
            wins: 0,
        }
    }

    /// Makes at most one move with `bot_move`. Gives the house's move once a deal is kept.
    pub fn step(&mut self, bot_move: fn(&Match<G>, Seat, Level) -> G::Move) -> Option<Move> {
        let trials = G::trials(self.seating.chapter).iter();
        let Some(trial) = trials.filter(|trial| self.number < trial.deals).nth(self.passed) else {
            return Some(Move::Deal(self.number));
        };
        let verdict = G::judge(&self.played, self.seating.chapter, trial.pilot);
        if let (None, Some(seat)) = (verdict, self.played.game().to_act().first()) {
            let rivals = self.played.record().opponents;
            let level = if seat == Seat::PLAYER { trial.pilot } else { rivals };
            self.played.play_offered(seat, bot_move(&self.played, seat, level), &mut |_, _| {});
            return None;
        }
        self.count_take(trial, verdict == Some(true));
        self.played = self.seating.deal(self.seed, self.number);
        self.played.retake(Seat::PLAYER, self.takes.into());
        None
    }

    /// Goes on to the next take, trial or deal. A deal is dropped as soon as it can't pass.
    fn count_take(&mut self, trial: &Trial, is_fit: bool) {
        let takes = self.takes + 1;
        let wins = self.wins + u8::from(self.played.game().winners().contains(Seat::PLAYER));
        let most_wins = wins + (trial.takes - takes);
        (self.takes, self.wins) = (0, 0);
        if !is_fit || wins > *trial.wins.end() || most_wins < *trial.wins.start() {
            (self.number, self.passed) = (self.number + 1, 0);
        } else if takes == trial.takes {
            self.passed += 1;
        } else {
            (self.takes, self.wins) = (takes, wins);
        }
    }
}

impl Search {
    /// Tries one roll. Gives the house's move once one makes a case.
    pub fn step(&mut self) -> Option<Move> {
        let setup = match self.chapter {
            Chapter::SOLUTION => notebook(self.roll, 0, 0),
            chapter => puzzle(chapter, self.roll),
        };
        if is_found(setup, self.seed) || self.roll == u16::MAX {
            return Some(Move::Deal(self.roll));
        }
        self.roll += 1;
        None
    }
}
