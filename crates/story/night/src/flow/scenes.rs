//! Reading a scene, making its choice, and going on to what follows it.

use std::sync::Arc;

use club::Character;

use crate::night::Phase;
use crate::reading::{self, Cue, Part, Reading};
use crate::regard::Cause;
use crate::script::{Backdrop, Voice, halves};
use crate::{Event, Flag, Gift, Night, Refusal};

impl Night {
    pub(crate) fn open_chapter(&mut self) {
        self.events.push(Event::Opened { chapter: self.chapter().number() });
        self.open(Part::Before);
    }

    pub(super) fn open(&mut self, part: Part) {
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
