//! The state that the parts of a case's screen share, and what the player can do to it.

use cases::{Case, Move, Source, Step};
use club::Idea;
use game_core::Seat;
use leptos::prelude::*;
use mafia_table::kit::sounds;
use shell::ui::announce;
use shell::{Billing, Session, audio, input};

use super::CasesPage;
use crate::model::{Board, Cue, Key, Lesson, Looking, SeatLook, hint_move, mark_name, marking};

#[derive(Clone, Copy)]
pub(super) struct Desk {
    pub(super) session: Session<CasesPage>,
    pub(super) case: Case,
    pub(super) source: Source,
    /// False until a newcomer has been taught to.
    pub(super) can_suppose: bool,
    pub(super) board: Memo<Board>,
    pub(super) looking: RwSignal<Looking>,
    /// Empty until the case is over.
    pub(super) proof: Memo<Vec<Step>>,
    /// The seat that the keyboard is on.
    pub(super) cursor: StoredValue<Option<Seat>>,
}

impl Desk {
    pub(super) fn new(session: Session<CasesPage>, billing: &Billing) -> Self {
        let cases::View { case, source, supposed, .. } = *session.view.read_untracked();
        let lesson = billing.lesson.and_then(|idea| Lesson::new(&case, idea));
        let can_suppose = billing.has_met(Idea::Supposing) || supposed.is_some();
        let looking = RwSignal::default();
        let proof =
            Memo::new(
                move |_| if session.view.read().is_over() { case.proof() } else { Vec::new() },
            );
        let board = Memo::new(move |_| {
            let latest = session.seen.read().last().copied();
            Board::new(&session.view.read(), latest, looking.get(), &proof.read(), lesson.as_ref())
        });
        let cursor = StoredValue::new(None);
        Self { session, case, source, can_suppose, board, looking, proof, cursor }
    }

    /// Whether the lesson asks for this control. Reactive.
    pub(super) fn cues(self, cue: Cue) -> bool {
        self.board.read().note.prompt.as_ref().is_some_and(|prompt| prompt.cue == Some(cue))
    }

    pub(super) fn look(self, seat: Seat) -> Memo<SeatLook> {
        let board = self.board;
        Memo::new(move |_| board.read().seats[seat.index()])
    }

    /// Shows what a seat's report means, or stops showing it.
    pub(super) fn toggle_report(self, seat: Seat) {
        self.cursor.set_value(Some(seat));
        let report = Some(seat).filter(|_| self.looking.get_untracked().report != Some(seat));
        if report.is_some() && self.case.heard().contains(seat) {
            sounds::murmur(self.case.roster[seat]);
        }
        self.looking.write().report = report;
    }

    pub(super) fn show_step(self, step: Option<usize>) {
        self.looking.set(Looking { report: None, step });
    }

    /// Whether [`Self::play`] would do anything. Reactive.
    pub(super) fn offers(self, action: Move) -> bool {
        let hides_hint =
            self.looking.read().report.is_some() && self.session.view.read().hint.is_some();
        self.session.allows(action) || (action == Move::Hint && hides_hint)
    }

    pub(super) fn play(self, action: Move) {
        if matches!(action, Move::Hint | Move::Recall) {
            self.looking.write().report = None;
        }
        if !self.session.play_at_once(action) {
            return;
        }
        let view = self.session.view.get_untracked();
        // A report stays lit while its seats are marked, unless they or a lesson have more to tell.
        let prompt = self.board.read_untracked().note.prompt.clone();
        let has_moved_on = prompt.is_some_and(|it| !matches!(it.cue, Some(Cue::Mark(_))));
        if !matches!(action, Move::Mark(..)) || view.supposed.is_some() || has_moved_on {
            self.looking.write().report = None;
        }
        match action {
            Move::Mark(seat, mark) => {
                audio::play(sounds::PLACE);
                announce(format!("{}: {}", self.case.name(seat), mark_name(self.source, mark)));
            }
            Move::Undo | Move::Suppose | Move::Keep | Move::Drop => audio::play(sounds::PLACE),
            Move::Hint | Move::Recall => {
                input::commit();
                audio::play(sounds::FLIP);
            }
            Move::Name(_) => {
                input::commit();
                audio::play(if view.answer.is_some() { sounds::VICTORY } else { sounds::TIE });
            }
        }
    }

    /// Begins a supposition, or drops the one that is open. Reactive.
    pub(super) fn suppose_or_drop(self) -> Move {
        if self.session.view.read().supposed.is_some() { Move::Drop } else { Move::Suppose }
    }

    /// Says whether the key was one of the case's.
    pub(super) fn press(self, key: &str) -> bool {
        let cursor = self.cursor.get_value();
        let Some(key) = Key::read(key, cursor, self.case.reports.len()) else { return false };
        match key {
            Key::Seat(seat) => {
                input::focus(&format!(".cs-row:nth-child({}) .cs-report", seat.index() + 1));
                self.cursor.set_value(Some(seat));
                self.looking.write().report = Some(seat);
            }
            Key::Mark(mark) => {
                let Some(seat) = cursor else { return false };
                self.play(self.session.view.with_untracked(|view| marking(view, seat, mark)));
            }
            Key::Undo => self.play(Move::Undo),
            Key::Suppose if !self.can_suppose => return false,
            Key::Suppose => self.play(self.suppose_or_drop()),
            Key::Keep => self.play(Move::Keep),
            Key::Hint => self.play(self.session.view.with_untracked(hint_move)),
            Key::Escape => self.looking.write().report = None,
        }
        true
    }
}
