//! The state of a night, and how one stage leads to the next.

use std::sync::Arc;

use cases::Attempt;
use club::{Character, Roster};
use game_core::{Match, Record, Seat, Seats, Seed, Turn};

use crate::chapter::SUSPECTS;
use crate::memory::Memory;
use crate::notebook::Notebook;
use crate::reading::{self, Cue, Part, Reading};
use crate::regard::{Cause, REGULARS, Recollection};
use crate::script::{Backdrop, Voice, halves};
use crate::tables::Seating;
use crate::{Chapter, Deed, Ending, Event, Flag, Gift, HOUSE, Line, Mornings, Move, Play};
use crate::{Refusal, Rehearsal, Setup, Staged, Standing, Table};

#[derive(Clone, Debug, PartialEq)]
pub struct Night {
    seed: Seed,
    pub(crate) memory: Memory,
    pub(crate) phase: Phase,
    /// None until the house has dealt the murder, which it does before the first table.
    pub(crate) notebook: Option<Notebook>,
    pub(crate) so_far: Arc<Vec<Line>>,
    is_rematch: bool,
    /// What the player has done at this chapter's tables: the weightiest deed to each character.
    deeds: Vec<(Character, Deed)>,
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

    /// The seats of the table that the player knows to be the murderers: none before chapter 12.
    pub fn culprits(&self) -> Seats {
        self.memory.culprits.into_iter().flatten().filter_map(|who| self.seat_of(who)).collect()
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

/// Who moves for a seat of the table.
pub(crate) fn mover(seat: Seat) -> Seat {
    if seat == Seat::PLAYER { seat } else { HOUSE }
}

/// Reading scenes.
impl Night {
    pub(crate) fn new(setup: Setup, seed: Seed) -> Self {
        let mut night = Self {
            seed,
            memory: Memory::new(setup),
            phase: Phase::Landing,
            notebook: None,
            so_far: Arc::default(),
            is_rematch: false,
            deeds: Vec::new(),
            events: Vec::new(),
        };
        night.open_chapter();
        night
    }

    pub(crate) fn open_chapter(&mut self) {
        self.events.push(Event::Opened { chapter: self.chapter().number() });
        self.open(Part::Before);
    }

    fn open(&mut self, part: Part) {
        self.phase = Phase::Scene(Reading::open(part, &self.memory));
        self.read_line();
    }

    fn backdrop(&self) -> Backdrop {
        self.so_far.last().map(|line| line.backdrop).unwrap_or_default()
    }

    /// The scene's next line before its choice or its end.
    pub(crate) fn cue(&self) -> Option<Cue> {
        let Phase::Scene(reading) = self.phase else { return None };
        reading.cue(&self.memory, self.backdrop())
    }

    /// Says whether there was one.
    pub(crate) fn read_line(&mut self) -> bool {
        let Some(Cue { line, greeting, after }) = self.cue() else { return false };
        match (line.gift, &mut self.notebook) {
            (Some(Gift::Statement(who)), Some(notebook)) => {
                notebook.hear(who);
                self.events.push(Event::Testified { who: who.id() });
            }
            (Some(Gift::Morning(who)), _) => {
                self.memory.book = self.memory.book.with(who);
                self.events.push(Event::Confided { who: who.id() });
            }
            _ => {}
        }
        self.memory.greetings.extend(greeting);
        Arc::make_mut(&mut self.so_far).push(line);
        self.phase = Phase::Scene(after);
        true
    }

    pub(crate) fn skip(&mut self, reading: Reading) {
        while self.read_line() {}
        if reading.choices().next().is_none() {
            self.close(reading.part);
        }
    }

    pub(crate) fn choose(&mut self, reading: Reading, flag: Flag) -> Result<(), Refusal> {
        let side = reading.choices().find(|&(side, _)| side == flag);
        let (_, text) = side.ok_or(Refusal::NoSuchChoice)?;
        while self.read_line() {}
        let said = reading::line(&self.memory, Voice::You, halves(text).0, self.backdrop());
        Arc::make_mut(&mut self.so_far).push(said);
        self.memory.flags.push(flag);
        self.events.push(Event::Chose { flag: flag.id() });
        match flag {
            Flag::Return => self.remember(Character::Ellis, Cause::Spared),
            Flag::Share => {
                self.remember(Character::Avery, Cause::Treated);
                self.remember(Character::Ellis, Cause::Exposed);
            }
            Flag::Rematch => self.is_rematch = true,
            _ => {}
        }
        self.phase = Phase::Scene(reading.past_choice());
        if !self.read_line() {
            self.close(reading.part);
        }
        Ok(())
    }

    /// Goes on to what follows a scene.
    fn close(&mut self, part: Part) {
        let ending = Part::Ending(self.memory.ending());
        match (part, self.chapter().next(), self.memory.culprits) {
            (Part::Before, ..) => self.call_for_table(),
            (Part::Lost, ..) if self.is_rematch => self.call_for_table(),
            (Part::Lost, ..) => self.settle(false),
            (Part::After, Some(next), _) => {
                (self.memory.chapter, self.is_rematch) = (next, false);
                self.phase = Phase::Landing;
            }
            (Part::After, None, Some([lamp, _])) => self.open(Part::Confession(lamp)),
            (Part::Confession(who), _, Some([lamp, glass])) if who == lamp => {
                self.open(Part::Confession(glass));
            }
            (Part::Confession(_), ..) if self.memory.is_carried() => self.open(Part::Bell),
            (Part::Bell, ..) if self.memory.chose(Flag::Time) => self.open(Part::Dawn),
            (Part::Dawn, ..) => self.open(Part::Pavement),
            (Part::Ending(ending), ..) => {
                self.events.push(Event::Ended { ending: ending.id() });
                self.phase = Phase::Ended(ending);
            }
            (Part::After | Part::Confession(_) | Part::Bell | Part::Pavement, ..) => {
                self.open(ending);
            }
        }
    }
}

/// Playing tables.
impl Night {
    /// The notebook, while it takes marks. Once it is full it waits for its own chapter.
    pub(crate) fn open_notebook(&self) -> Option<&Match<Attempt>> {
        let is_between_tables = matches!(self.phase, Phase::Landing | Phase::Scene(_));
        let notebook = self.notebook.as_ref().filter(|it| is_between_tables && !it.is_full());
        notebook.map(|notebook| &notebook.notes)
    }

    fn seating(&self) -> Seating {
        Seating {
            chapter: self.chapter(),
            regards: self.memory.regards.clone(),
            is_doctor: self.memory.chose(Flag::Doctor),
            culprits: self.memory.culprits,
        }
    }

    fn table_seed(&self) -> Seed {
        /// Keeps the tables' branches apart from the murder's and the decisions'.
        const TABLES: u64 = 1 << 63;
        self.seed.branch(TABLES | u64::from(self.chapter().number())).branch(self.is_rematch.into())
    }

    fn call_for_table(&mut self) {
        match &self.notebook {
            Some(notebook) if self.chapter() == Chapter::SOLUTION => {
                self.sit(Table::Case(notebook.copy(SUSPECTS.len(), self.memory.hints())));
            }
            _ => self.phase = Phase::Dealing,
        }
    }

    pub(crate) fn deal_number(&mut self, number: u16) {
        if self.notebook.is_some() {
            self.sit(Table::deal(&self.seating(), self.table_seed(), number));
        } else {
            self.notebook = Some(Notebook::new(self.seed, number));
            self.events.push(Event::Noted);
        }
    }

    fn sit(&mut self, table: Table) {
        self.phase = Phase::Table(Box::new(table));
        self.events.push(Event::Dealt { chapter: self.chapter().number() });
    }

    pub(crate) fn play_at_table(&mut self, seat: Seat, play: Play) -> Result<(), Refusal> {
        let Phase::Table(table) = &mut self.phase else { return Err(Refusal::OtherGame) };
        table.play(seat, play)?;
        if table.is_over() {
            let chapter = self.memory.chapter.number();
            self.events.push(Event::Finished { chapter, won: table.is_won() });
        }
        Ok(())
    }

    pub(crate) fn leave_table(&mut self) {
        let Phase::Table(table) = std::mem::replace(&mut self.phase, Phase::Landing) else {
            return;
        };
        let (chapter, won) = (self.chapter(), table.is_won());
        // The last table's friends are those that the player sat down with.
        if chapter != Chapter::LAST {
            table.deeds().into_iter().for_each(|(who, deed)| self.add_deed(who, deed));
        }
        self.memory.thieves = table.guilty();
        if let (Chapter::SOLUTION, Table::Case(solved), Some(notebook)) =
            (chapter, *table, &mut self.notebook)
        {
            notebook.notes = solved;
            self.memory.culprits = Some(notebook.culprits());
        }
        let is_early = chapter < Chapter::SOLUTION;
        self.memory.losses += u8::from(!won && is_early);
        if !won && is_early && !self.is_rematch {
            self.open(Part::Lost);
        } else {
            self.settle(won);
        }
    }

    /// A rematch undoes no deed, and doubles none.
    fn add_deed(&mut self, who: Character, deed: Deed) {
        match self.deeds.iter_mut().find(|(other, _)| *other == who) {
            Some((_, earlier)) if earlier.weight() > deed.weight() => {}
            Some((_, earlier)) => *earlier = deed,
            None => self.deeds.push((who, deed)),
        }
    }

    /// Records the chapter's result and all that the cast makes of it, and opens its last scene.
    fn settle(&mut self, won: bool) {
        let chapter = self.chapter();
        self.memory.results.push(won);
        for (who, deed) in std::mem::take(&mut self.deeds) {
            self.remember(who, Cause::Did(deed));
        }
        if chapter == Chapter::TEMPTATION && self.memory.has_sold_blair() {
            self.remember(Character::Drew, Cause::Obliged);
        }
        if let Some(witness) = chapter.witness().filter(|_| won) {
            self.remember(witness, Cause::Impressed);
        }
        for who in SUSPECTS {
            if won && chapter == Chapter::SOLUTION && self.memory.is_innocent(who) {
                self.remember(who, Cause::Cleared);
            }
        }
        self.memory.report = chapter.witness().and_then(|it| self.notebook.as_ref()?.report_of(it));
        self.open(Part::After);
    }

    fn remember(&mut self, who: Character, cause: Cause) {
        if REGULARS.contains(&who) {
            self.memory.regards.0.push(Recollection { who, chapter: self.chapter(), cause });
            let (cause, points) = (cause.id(), cause.points());
            self.events.push(Event::Remembered { who: who.id(), cause, points });
        }
    }
}
