//! The murder, and the player's notes on it: a case that gains a statement at a time.

use cases::{Attempt, Move, Murder, Report, words};
use club::Character;
use game_core::{Level, Match, Seat, Seed};

use crate::Refusal;
use crate::chapter::SUSPECTS;
use crate::tables::cases::notebook;

/// Every pair of the seven.
pub(crate) const PAIRS: usize = 21;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notebook {
    roll: u16,
    murder: Murder,
    /// The case as far as it has been heard, with the player's marks.
    pub(crate) notes: Match<Attempt>,
    pub(crate) heard: Vec<Heard>,
}

/// A statement in the notebook.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heard {
    pub who: Character,
    /// The role whose kind of report it is, such as "Witness".
    pub claim: &'static str,
    pub gist: String,
    /// How many pairs fit once it was made.
    pub pairs: usize,
}

fn deal(seed: Seed, roll: u16, heard: usize, hints: u8) -> Match<Attempt> {
    Match::deal(notebook(roll, heard, hints), Level::Casual, seed, &mut |_, _| {})
}

fn seat_of(who: Character) -> Option<Seat> {
    SUSPECTS.iter().position(|&suspect| suspect == who).map(Seat::new)
}

/// Whether a move neither answers the case nor asks for help with it.
pub(crate) fn is_mark(action: Move) -> bool {
    matches!(action, Move::Mark(..) | Move::Undo | Move::Suppose | Move::Keep | Move::Drop)
}

impl Notebook {
    pub(crate) fn new(seed: Seed, roll: u16) -> Self {
        let (murder, notes) = (Murder::new(seed, roll), deal(seed, roll, 0, 0));
        Self { roll, murder, notes, heard: Vec::new() }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.heard.len() == SUSPECTS.len()
    }

    pub(crate) fn report_of(&self, who: Character) -> Option<Report> {
        seat_of(who).map(|seat| self.murder.case.reports[seat])
    }

    /// Who put out the lamp, and who poisoned the glass.
    pub(crate) fn culprits(&self) -> [Character; 2] {
        [self.murder.lamp, self.murder.glass]
    }

    pub(crate) fn hear(&mut self, who: Character) {
        let (case, heard) = (&self.murder.case, self.heard.len() + 1);
        let seat = seat_of(who).expect("only a suspect makes a statement");
        let (claim, gist) = (case.claim(seat).name(), words::statement(case, seat));
        self.notes = self.copy(heard, 0);
        self.heard.push(Heard { who, claim, gist, pairs: self.murder.pairs_after(heard) });
    }

    /// A fresh case of the first `heard` statements, with the marks made again.
    pub(crate) fn copy(&self, heard: usize, hints: u8) -> Match<Attempt> {
        let record = self.notes.record();
        let mut copy = deal(record.seed, self.roll, heard, hints);
        for turn in &record.moves {
            copy.play_offered(turn.seat, turn.action, &mut |_, _| {});
        }
        copy
    }

    pub(crate) fn mark(&mut self, action: Move) -> Result<(), Refusal> {
        if !is_mark(action) {
            return Err(Refusal::OnlyMarks);
        }
        let outcome = self.notes.play(Seat::PLAYER, action, &mut |_, _| {});
        outcome.map_err(|refusal| Refusal::Table(refusal.to_string()))
    }
}
