//! One player's go at a case.
//!
//! It begins with three stars. A hint costs one, for all its stages, and so does a wrong answer.
//! Marks, undo, suppositions and recalling a hint are free, and the case goes on until it is solved.
//! Its [`Terms`] may make some hints free, and end it with its last star. While any seat is unheard
//! it can only be marked, and whether a move on the marks is legal never depends on the reports.

use game_core::{Game, Label, Seat, Seats, Seed};

use crate::{Answer, Case, Event, Hint, Mark, Marks, Move, Refusal};
use crate::{MOST_STARS, Search, Setup, Source, Stage, Terms};

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    view: View,
    /// The marks and the supposed ones before each change.
    earlier: Vec<(Marks, Option<Marks>)>,
}

/// An attempt as the player sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub source: Source,
    pub terms: Terms,
    pub seed: Seed,
    pub case: Case,
    pub marks: Marks,
    /// The marks being tried, which began as a copy of the others.
    pub supposed: Option<Marks>,
    /// How many suppositions have been begun.
    pub suppositions: u32,
    /// It stays open until the mark on its seat changes.
    pub hint: Option<Hint>,
    pub hints: u32,
    /// Every hint so far, as far as it was given.
    given: Vec<Hint>,
    pub wrong_answers: Vec<Seats>,
    /// None until the player has named it.
    pub answer: Option<Answer>,
}

impl View {
    pub fn stars(&self) -> u32 {
        let paid_hints = self.hints.saturating_sub(self.terms.free_hints);
        MOST_STARS.saturating_sub(paid_hints + self.wrong_answers.len() as u32)
    }

    pub fn free_hints_left(&self) -> u32 {
        self.terms.free_hints.saturating_sub(self.hints)
    }

    pub fn is_lost(&self) -> bool {
        self.terms.is_strict && self.stars() == 0
    }

    pub fn is_over(&self) -> bool {
        self.answer.is_some() || self.is_lost()
    }

    /// The hint that asking would give, and whether it is a new one. One that leads where the open
    /// one does is more of it.
    fn next_hint(&self) -> (Hint, bool) {
        let hint = self.fresh_hint().cloned().unwrap_or_else(|| Hint::new(&self.case, self.marks));
        match &self.hint {
            Some(open) if open.lead == hint.lead => {
                (Hint { stage: open.stage.next(), ..hint }, false)
            }
            _ => (hint, true),
        }
    }

    fn hint_would_lose(&self) -> bool {
        self.terms.is_strict
            && self.stars() == 1
            && self.free_hints_left() == 0
            && (self.hint.is_none() || self.next_hint().1)
    }

    /// The marks that the player is working with.
    pub fn shown_marks(&self) -> Marks {
        self.supposed.unwrap_or(self.marks)
    }

    /// The open hint, if no mark has changed since it was asked for. More of it is free.
    pub fn fresh_hint(&self) -> Option<&Hint> {
        self.hint.as_ref().filter(|hint| hint.marks == self.marks)
    }

    /// An earlier hint that applies again, as after Undo: the one that was asked with these very
    /// marks, or else, if none is open, the latest whose seat is marked as it was then.
    pub fn recallable(&self) -> Option<&Hint> {
        let exact = self.given.iter().find(|hint| hint.marks == self.marks);
        let standing = self.given.iter().rfind(|hint| hint.stands_with(self.marks));
        let is_open = |hint: &&Hint| self.hint.as_ref().is_some_and(|open| open.lead == hint.lead);
        exact.or(standing.filter(|_| self.hint.is_none())).filter(|hint| !is_open(hint))
    }
}

impl Attempt {
    fn check(&self, seat: Seat, action: Move) -> Result<(), Refusal> {
        let View { case, supposed, .. } = &self.view;
        let absent = |seats: Seats| (seats - case.seats()).first();
        let is_given = |hint: &Hint| hint.stage == Stage::Reasoning;
        Err(match action {
            _ if self.view.answer.is_some() => Refusal::Solved,
            _ if self.view.is_lost() => Refusal::Lost,
            _ if seat != Seat::PLAYER => Refusal::NotThePlayer,
            Move::Hint | Move::Name(_) if !case.unheard.is_empty() => Refusal::Unheard,
            Move::Mark(seat, _) if !case.seats().contains(seat) => Refusal::NoSuchSeat(seat),
            Move::Mark(_, Mark::Godfather) if !case.godfather => Refusal::NoGodfather,
            Move::Mark(seat, mark) if self.view.shown_marks().0[seat] == mark => Refusal::SameMark,
            Move::Undo if self.earlier.is_empty() => Refusal::NothingToUndo,
            Move::Suppose | Move::Hint | Move::Recall if supposed.is_some() => Refusal::Supposing,
            Move::Keep | Move::Drop if supposed.is_none() => Refusal::NotSupposing,
            Move::Hint if self.view.fresh_hint().is_some_and(is_given) => Refusal::HintGiven,
            Move::Hint if self.view.hint_would_lose() => Refusal::LastStar,
            Move::Recall if self.view.recallable().is_none() => Refusal::NothingToRecall,
            Move::Name(team) => match absent(team) {
                Some(seat) => Refusal::NoSuchSeat(seat),
                None if team.len() != case.mafia => Refusal::TeamSize(case.mafia),
                None if self.view.wrong_answers.contains(&team) => Refusal::AlreadyTried,
                None => return Ok(()),
            },
            _ => return Ok(()),
        })
    }

    fn change_marks(&mut self, marks: Marks, supposed: Option<Marks>) -> Event {
        self.earlier.push((self.view.marks, self.view.supposed));
        self.show_marks((marks, supposed))
    }

    fn show_marks(&mut self, (marks, supposed): (Marks, Option<Marks>)) -> Event {
        (self.view.marks, self.view.supposed) = (marks, supposed);
        self.view.hint.take_if(|hint| !hint.stands_with(marks));
        Event::Marked
    }

    fn give_hint(&mut self) -> Event {
        let (hint, is_new) = self.view.next_hint();
        self.view.hints += u32::from(is_new);
        self.open(hint)
    }

    fn open(&mut self, hint: Hint) -> Event {
        self.view.given.retain(|given| given.marks != hint.marks);
        self.view.given.push(hint.clone());
        Event::Hinted { stage: self.view.hint.insert(hint).stage }
    }

    fn name(&mut self, team: Seats) -> Event {
        let answer = self.view.case.answer();
        if team != answer.team {
            self.view.wrong_answers.push(team);
            return if self.view.is_lost() { Event::Lost } else { Event::Missed };
        }
        self.view.marks = self.view.shown_marks();
        (self.view.answer, self.view.hint, self.view.supposed) = (Some(answer), None, None);
        Event::Solved { stars: self.view.stars() }
    }
}

impl Game for Attempt {
    const ID: &'static str = "cases";
    const TITLE: &'static str = "Cases";

    type Setup = Setup;
    type Move = Move;
    type Refusal = Refusal;
    type Event = Event;
    type Seen = Event;
    type View = View;

    fn deal(setup: &Setup, seed: Seed, emit: &mut impl FnMut(&Self, Event)) -> Self {
        let case = Search::new(*setup, seed).finish();
        let view = View {
            source: setup.source,
            terms: setup.terms,
            seed: setup.source.seed(seed),
            case,
            marks: Marks::blank(&case),
            supposed: None,
            suppositions: 0,
            hint: None,
            hints: 0,
            given: Vec::new(),
            wrong_answers: Vec::new(),
            answer: None,
        };
        let attempt = Self { view, earlier: Vec::new() };
        emit(&attempt, Event::Opened);
        attempt
    }

    /// The player alone. The seats of the case are its suspects, and make no moves.
    fn seats(&self) -> Seats {
        Seats::only(Seat::PLAYER)
    }

    fn to_act(&self) -> Seats {
        if self.view.is_over() { Seats::NONE } else { self.seats() }
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        let case = &self.view.case;
        let marks =
            case.seats().iter().flat_map(|seat| Mark::ALL.map(|mark| Move::Mark(seat, mark)));
        let tools = [Move::Undo, Move::Suppose, Move::Keep, Move::Drop, Move::Hint, Move::Recall];
        let moves = marks.chain(tools).chain(case.teams().map(Move::Name));
        moves.filter(|&action| self.check(seat, action).is_ok()).collect()
    }

    fn play(
        &mut self,
        seat: Seat,
        action: Move,
        emit: &mut impl FnMut(&Self, Event),
    ) -> Result<(), Refusal> {
        self.check(seat, action)?;
        let View { mut marks, mut supposed, .. } = self.view;
        let event = match action {
            Move::Mark(seat, mark) => {
                supposed.as_mut().unwrap_or(&mut marks).0[seat] = mark;
                self.change_marks(marks, supposed)
            }
            Move::Undo => {
                let before = self.earlier.pop().ok_or(Refusal::NothingToUndo)?;
                self.show_marks(before)
            }
            Move::Suppose => {
                self.view.suppositions += 1;
                self.change_marks(marks, Some(marks))
            }
            Move::Keep => self.change_marks(self.view.shown_marks(), None),
            Move::Drop => self.change_marks(marks, None),
            Move::Hint => self.give_hint(),
            Move::Recall => {
                self.open(self.view.recallable().ok_or(Refusal::NothingToRecall)?.clone())
            }
            Move::Name(team) => self.name(team),
        };
        emit(self, event);
        Ok(())
    }

    fn view(&self, _seat: Seat) -> View {
        self.view.clone()
    }

    fn witness(&self, _seat: Seat, event: &Event) -> Option<Event> {
        Some(*event)
    }

    fn round(&self) -> u32 {
        1
    }

    fn winners(&self) -> Seats {
        if self.view.answer.is_some() { self.seats() } else { Seats::NONE }
    }

    fn labels(&self, _seat: Seat) -> impl Iterator<Item = Label> {
        let stars = ["0", "1", "2", "3"][self.view.stars() as usize];
        let grade = self.view.source.grade().id();
        [Label { kind: "grade", name: grade }, Label { kind: "stars", name: stars }].into_iter()
    }
}
