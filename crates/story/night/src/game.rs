//! A night as a [`Game`]: who is to move, what they may do, and what they see.

use std::sync::Arc;

use club::Character;
use game_core::{Game, Label, Seat, Seats, Seed};

use crate::night::{Phase, mover};
use crate::notebook::{PAIRS, is_mark};
use crate::reading::Reading;
use crate::regard::REGULARS;
use crate::script::{fixed, halves};
use crate::view::Task;
use crate::{Choice, Ending, Event, FrontPage, HOUSE, Keepsake, Mode, Mornings, Move, Night};
use crate::{Refusal, Scene, Setup, Stage, Standing, View};

impl Night {
    fn awaited(&self) -> Option<Seat> {
        match &self.phase {
            Phase::Landing | Phase::Scene(_) => Some(Seat::PLAYER),
            Phase::Dealing => Some(HOUSE),
            Phase::Table(table) => Some(table.to_act().first().map_or(Seat::PLAYER, mover)),
            Phase::Ended(_) => None,
        }
    }

    fn apply(&mut self, seat: Seat, action: Move) -> Result<(), Refusal> {
        if self.awaited().ok_or(Refusal::Over)? != seat {
            return Err(Refusal::NotYourTurn);
        }
        let can_note = self.open_notebook().is_some();
        match (&self.phase, action) {
            (_, Move::Note(action)) => {
                let notebook = self.notebook.as_mut().filter(|_| can_note);
                notebook.ok_or(Refusal::NotebookShut)?.mark(action)?;
                self.events.push(Event::Noted);
            }
            (Phase::Landing, Move::GoOn) => self.open_chapter(),
            (Phase::Landing, _) => return Err(Refusal::Awaiting("“go on”")),
            (Phase::Scene(_), Move::Next) => {
                self.events.push(Event::Read);
                self.read_line();
            }
            (&Phase::Scene(reading), Move::Skip) => {
                self.events.push(Event::Read);
                self.skip(reading);
            }
            (&Phase::Scene(reading), Move::Choose(flag)) => self.choose(reading, flag)?,
            (Phase::Scene(_), _) => return Err(Refusal::Awaiting("a scene to be read")),
            (Phase::Dealing, Move::Deal(number)) => self.deal_number(number),
            (Phase::Dealing, _) => return Err(Refusal::Awaiting("a deal")),
            (Phase::Table(table), Move::GoOn) if table.is_over() => {
                self.events.push(Event::Read);
                self.leave_table();
            }
            (Phase::Table(table), _) if table.is_over() => {
                return Err(Refusal::Awaiting("“go on”"));
            }
            (_, Move::Table(at, play)) if mover(at) == seat => self.play_at_table(at, play)?,
            (_, Move::Table(..)) => return Err(Refusal::NotYourTurn),
            _ => return Err(Refusal::Awaiting("a move at the table")),
        }
        Ok(())
    }

    fn announce(&mut self, emit: &mut impl FnMut(&Self, Event)) {
        for event in std::mem::take(&mut self.events) {
            emit(self, event);
        }
    }

    fn stage(&self) -> Stage {
        let mode = self.chapter().mode();
        match &self.phase {
            Phase::Landing => Stage::Landing,
            Phase::Scene(reading) => Stage::Scene(self.scene(*reading)),
            Phase::Dealing if self.notebook.is_none() => Stage::Dealing(Mode::Case),
            Phase::Dealing => Stage::Dealing(mode),
            Phase::Table(table) => Stage::Table { mode, is_over: table.is_over() },
            Phase::Ended(_) => {
                let culprits = self.memory.culprits.expect("the murder is solved before the end");
                Stage::Ended(Box::new(FrontPage::new(&self.memory, culprits)))
            }
        }
    }

    fn scene(&self, reading: Reading) -> Scene {
        let is_last = self.cue().is_none();
        let sides = reading.choices().filter(|_| is_last).map(|(flag, words)| {
            let (text, detail) = halves(words);
            Choice { action: Move::Choose(flag), id: flag.id(), text, detail }
        });
        let choices: Vec<_> = sides.collect();
        let onward = choices.is_empty().then_some(if is_last { Move::Skip } else { Move::Next });
        Scene {
            line: self.so_far.last().expect("the night opens with a line").clone(),
            choices,
            onward,
        }
    }

    fn task(&self, seat: Seat) -> Option<Arc<Task>> {
        let task = match (self.table(), seat) {
            _ if self.awaited() != Some(seat) => None,
            (Some(table), _) if table.is_over() => None,
            (Some(table), Seat::PLAYER) => Some(Task::Play(table.view())),
            (Some(table), _) => Some(Task::MoveRival(table.clone())),
            (None, _) => self.rehearsal().map(Task::Rehearse),
        };
        task.map(Arc::new)
    }

    fn keepsake(&self, who: Character) -> Keepsake {
        let caption = self.memory.book.contains(who).then(|| fixed("mornings", who.id()));
        Keepsake { who, caption }
    }
}

impl Game for Night {
    const ID: &'static str = "story";
    const TITLE: &'static str = "The Late Mr Morrow";

    type Setup = Setup;
    type Move = Move;
    type Refusal = Refusal;
    type Event = Event;
    type Seen = Event;
    type View = View;

    fn deal(setup: &Setup, seed: Seed, emit: &mut impl FnMut(&Self, Event)) -> Self {
        let mut night = Self::new(*setup, seed);
        night.open_chapter();
        night.announce(emit);
        night
    }

    fn seats(&self) -> Seats {
        Seats::only(Seat::PLAYER).with(HOUSE)
    }

    /// One at a time. Where a table's moves are sealed, the player's comes first.
    fn to_act(&self) -> Seats {
        self.awaited().into_iter().collect()
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        if self.awaited() != Some(seat) {
            return Vec::new();
        }
        let mut moves = match &self.phase {
            Phase::Scene(reading) => {
                let sides = reading.choices().map(|(flag, _)| Move::Choose(flag));
                [Move::Next, Move::Skip].into_iter().chain(sides).collect()
            }
            Phase::Dealing => (0..=u16::MAX).map(Move::Deal).collect(),
            Phase::Table(table) if !table.is_over() => {
                let mut moves = Vec::new();
                for at in table.to_act().iter().filter(|&at| mover(at) == seat) {
                    moves.extend(table.legal_moves(at).iter().map(|&play| Move::Table(at, play)));
                }
                moves
            }
            Phase::Landing | Phase::Table(_) | Phase::Ended(_) => vec![Move::GoOn],
        };
        if let Some(notes) = self.open_notebook() {
            let marks = notes.game().legal_moves(seat).into_iter().filter(|&it| is_mark(it));
            moves.extend(marks.map(Move::Note));
        }
        moves
    }

    fn play(
        &mut self,
        seat: Seat,
        action: Move,
        emit: &mut impl FnMut(&Self, Event),
    ) -> Result<(), Refusal> {
        self.apply(seat, action)?;
        self.announce(emit);
        Ok(())
    }

    fn view(&self, seat: Seat) -> View {
        let memory = &self.memory;
        let heard = self.notebook.as_ref().map(|it| it.heard.clone()).unwrap_or_default();
        View {
            chapter: memory.chapter,
            stage: self.stage(),
            results: memory.results.clone(),
            standings: REGULARS.iter().map(|&who| Standing::new(who, &memory.regards)).collect(),
            guest_book: Mornings::GUESTS.iter().map(|&who| self.keepsake(who)).collect(),
            pairs: heard.last().map_or(PAIRS, |last| last.pairs),
            heard,
            can_note: self.open_notebook().is_some(),
            so_far: self.so_far.clone(),
            task: self.task(seat),
        }
    }

    fn witness(&self, _seat: Seat, event: &Event) -> Option<Event> {
        Some(*event)
    }

    fn round(&self) -> u32 {
        self.chapter().number().into()
    }

    /// The player wins a night that is carried.
    fn winners(&self) -> Seats {
        match self.ending() {
            None => Seats::NONE,
            Some(Ending::LateEdition) => Seats::only(HOUSE),
            Some(_) => Seats::only(Seat::PLAYER),
        }
    }

    fn labels(&self, _seat: Seat) -> impl Iterator<Item = Label> {
        std::iter::empty()
    }

    fn is_action(action: Move) -> bool {
        matches!(action, Move::Table(..) | Move::Choose(_))
    }
}
