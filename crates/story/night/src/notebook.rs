//! The murder, and the player's notes on it: a case that gains a statement at a time.

use cases::{Attempt, Move, Report};
use club::Character;
use game_core::{Chance, Level, Match, Seat, Seed};

use crate::Refusal;
use crate::chapter::SUSPECTS;
use crate::tables::cases::{gist, guilty, notebook, pairs, statement};

/// Every pair of the seven.
pub(crate) const PAIRS: usize = 21;
/// The branch of the seed that tells the lamp from the glass.
const PARTS: u64 = u64::MAX;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notebook {
    roll: u16,
    /// The case with every statement in.
    whole: Match<Attempt>,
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

/// Whether a move neither answers the case nor asks for help with it.
pub(crate) fn is_mark(action: Move) -> bool {
    matches!(action, Move::Mark(..) | Move::Undo | Move::Suppose | Move::Keep | Move::Drop)
}

impl Notebook {
    pub(crate) fn new(seed: Seed, roll: u16) -> Self {
        let (whole, notes) = (deal(seed, roll, SUSPECTS.len(), 0), deal(seed, roll, 0, 0));
        Self { roll, whole, notes, heard: Vec::new() }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.heard.len() == SUSPECTS.len()
    }

    pub(crate) fn report_of(&self, who: Character) -> Option<Report> {
        SUSPECTS.contains(&who).then(|| statement(self.whole.game(), who))
    }

    /// Who put out the lamp, and who poisoned the glass.
    pub(crate) fn culprits(&self) -> [Character; 2] {
        let mut pair = guilty(self.whole.game());
        Chance::new(self.whole.record().seed.branch(PARTS)).shuffle(&mut pair);
        [pair[0], pair[1]]
    }

    pub(crate) fn hear(&mut self, who: Character) {
        let whole = self.whole.game();
        let (claim, gist) = (statement(whole, who).claim().name(), gist(whole, who));
        self.notes = self.copy(self.heard.len() + 1, 0);
        self.heard.push(Heard { who, claim, gist, pairs: pairs(self.notes.game()) });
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
