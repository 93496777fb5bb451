//! The state of a night, and what can be asked of it.

use std::sync::Arc;

use cases::Attempt;
use club::{Character, Roster};
use game_core::{Match, Record, Seat, Seed, Turn};

use crate::memory::Memory;
use crate::notebook::Notebook;
use crate::reading::Reading;
use crate::regard::REGULARS;
use crate::tables::Seating;
use crate::{Chapter, Deed, Ending, Event, Flag, HOUSE, Line, Mornings, Move};
use crate::{Rehearsal, Setup, Staged, Standing, Table};

#[derive(Clone, Debug, PartialEq)]
pub struct Night {
    pub(crate) seed: Seed,
    pub(crate) memory: Memory,
    pub(crate) phase: Phase,
    /// None until the house has dealt the murder, which it does before the first table.
    pub(crate) notebook: Option<Notebook>,
    pub(crate) so_far: Arc<Vec<Line>>,
    pub(crate) is_rematch: bool,
    /// What the player has done at this chapter's tables: the weightiest deed to each character.
    pub(crate) deeds: Vec<(Character, Deed)>,
    /// The events of the move in hand.
    pub(crate) events: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Phase {
    Landing,
    Scene(Reading),
    Dealing,
    Table(Box<Table>),
    Ended(Ending),
}

/// What a page or a simulation asks of the whole state.
impl Night {
    pub fn chapter(&self) -> Chapter {
        self.memory.chapter
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.phase {
            Phase::Ended(ending) => Some(ending),
            _ => None,
        }
    }

    /// What the night leaves in the ledger, whether it is finished or put down.
    pub fn marks(&self) -> Vec<String> {
        self.memory.book.iter().map(Mornings::mark).chain(self.ending().map(Ending::mark)).collect()
    }

    pub fn table(&self) -> Option<&Table> {
        match &self.phase {
            Phase::Table(table) => Some(table),
            _ => None,
        }
    }

    /// Whether the table is the chapter's second.
    pub fn is_rematch(&self) -> bool {
        self.is_rematch
    }

    /// The statements heard, with the player's marks. Each statement makes it a new match.
    pub fn notebook(&self) -> Option<&Match<Attempt>> {
        self.notebook.as_ref().map(|notebook| &notebook.notes)
    }

    /// The search for the deal that the house is to make, if it is.
    pub fn rehearsal(&self) -> Option<Rehearsal> {
        matches!(self.phase, Phase::Dealing).then(|| match self.notebook {
            None => Rehearsal::of_murder(self.seed),
            Some(_) => Rehearsal::of_table(self.seating(), self.table_seed()),
        })
    }

    /// Why each seat of a Mafia table that is warm or cold is so.
    pub fn remarks(&self) -> Vec<(Seat, String)> {
        let remark = |who| {
            let standing = Standing::new(who, &self.memory.regards);
            Some((self.seat_of(who)?, standing.chief_reason()?.text.clone()))
        };
        REGULARS.into_iter().filter_map(remark).collect()
    }

    /// The moves in a later record of the table that the night has yet to make.
    pub fn catch_up<G: Staged>(&self, record: &Record<G>) -> Vec<Turn<Move>> {
        let made = self.table().map_or(usize::MAX, Table::moves_made);
        let turn = |&Turn { seat, action }| Turn {
            seat: mover(seat),
            action: Move::Table(seat, G::PLAY(action)),
        };
        record.moves.iter().skip(made).map(turn).collect()
    }

    /// Likewise for the notebook.
    pub fn catch_up_notes(&self, record: &Record<Attempt>) -> Vec<Turn<Move>> {
        let made = self.open_notebook().map_or(usize::MAX, |notes| notes.record().moves.len());
        let turn = |&Turn { seat, action }| Turn { seat, action: Move::Note(action) };
        record.moves.iter().skip(made).map(turn).collect()
    }

    fn seat_of(&self, who: Character) -> Option<Seat> {
        let chapter = self.chapter();
        let is_seated = chapter.mode().is_mafia() && chapter.cast().contains(&who);
        Roster::facing(chapter.cast().iter().copied()).seat_of(who).filter(|_| is_seated)
    }
}

impl Night {
    pub(crate) fn new(setup: Setup, seed: Seed) -> Self {
        Self {
            seed,
            memory: Memory::new(setup),
            phase: Phase::Landing,
            notebook: None,
            so_far: Arc::default(),
            is_rematch: false,
            deeds: Vec::new(),
            events: Vec::new(),
        }
    }

    /// The notebook, while it takes marks. Once it is full it waits for its own chapter.
    pub(crate) fn open_notebook(&self) -> Option<&Match<Attempt>> {
        let is_between_tables = matches!(self.phase, Phase::Landing | Phase::Scene(_));
        let notebook = self.notebook.as_ref().filter(|it| is_between_tables && !it.is_full());
        notebook.map(|notebook| &notebook.notes)
    }

    pub(crate) fn seating(&self) -> Seating {
        Seating {
            chapter: self.chapter(),
            regards: self.memory.regards.clone(),
            is_doctor: self.memory.chose(Flag::Doctor),
            culprits: self.memory.culprits,
        }
    }

    pub(crate) fn table_seed(&self) -> Seed {
        /// Keeps the tables' branches apart from the murder's and the decisions'.
        const TABLES: u64 = 1 << 63;
        self.seed.branch(TABLES | u64::from(self.chapter().number())).branch(self.is_rematch.into())
    }
}

/// Who moves for a seat of the table.
pub(crate) fn mover(seat: Seat) -> Seat {
    if seat == Seat::PLAYER { seat } else { HOUSE }
}
