//! Dealing a table, playing at it, and what the cast makes of its result.

use club::Character;
use game_core::Seat;

use crate::chapter::SUSPECTS;
use crate::night::Phase;
use crate::notebook::Notebook;
use crate::reading::Part;
use crate::regard::{Cause, REGULARS, Recollection};
use crate::tables::Outcome;
use crate::{Chapter, Deed, Event, Night, Play, Refusal, Table};

impl Night {
    pub(super) fn call_for_table(&mut self) {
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
        let outcome = table.outcome();
        if let (Chapter::SOLUTION, Table::Case(solved), Some(notebook)) =
            (self.chapter(), *table, &mut self.notebook)
        {
            notebook.notes = solved;
        }
        self.conclude(outcome);
    }

    /// Goes on from a table to the offer of a rematch, or to the chapter's last scene.
    pub(crate) fn conclude(&mut self, Outcome { won, deeds, guilty, misnamed }: Outcome) {
        let chapter = self.chapter();
        // The last table's friends are those that the player sat down with.
        if chapter != Chapter::LAST {
            deeds.into_iter().for_each(|(who, deed)| self.add_deed(who, deed));
        }
        if chapter == Chapter::SOLUTION {
            self.memory.culprits = self.notebook.as_ref().map(Notebook::culprits);
            for who in SUSPECTS {
                if won && self.memory.is_innocent(who) && !misnamed.contains(&who) {
                    self.remember(who, Cause::Cleared);
                }
            }
        }
        self.memory.thieves = guilty;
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
    pub(super) fn settle(&mut self, won: bool) {
        let chapter = self.chapter();
        self.memory.results.push(won);
        for (who, deed) in std::mem::take(&mut self.deeds) {
            self.remember(who, Cause::Did(deed));
        }
        match (chapter, self.memory.has_sold_blair()) {
            (Chapter::TEMPTATION, true) => self.remember(Character::Drew, Cause::Obliged),
            (Chapter::TEMPTATION, false) => self.remember(Character::Blair, Cause::Refused),
            _ => {}
        }
        if let Some(witness) = chapter.witness().filter(|_| won) {
            self.remember(witness, Cause::Impressed);
        }
        self.memory.report = chapter.witness().and_then(|it| self.notebook.as_ref()?.report_of(it));
        self.open(Part::After);
    }

    pub(super) fn remember(&mut self, who: Character, cause: Cause) {
        if REGULARS.contains(&who) {
            self.memory.regards.0.push(Recollection { who, chapter: self.chapter(), cause });
            let (cause, points) = (cause.id(), cause.points());
            self.events.push(Event::Remembered { who: who.id(), cause, points });
        }
    }
}
