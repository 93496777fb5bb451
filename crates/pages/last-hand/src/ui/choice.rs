//! The player's turn: their selection, and what pressing things does to it.

use card_table::keys::{Command, Row};
use card_table::sound;
use card_table::ui::{focus_slot, on_command};
use game_core::Seat;
use last_hand::Move;
use leptos::prelude::*;
use shell::audio;

use super::page::Session;
use crate::model::guide::{self, Lesson};
use crate::model::preview::Preview;
use crate::model::selection::Selection;

/// Every getter is reactive.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    session: Session,
    pub(super) selection: RwSignal<Selection>,
    /// The move that confirming would make.
    pub(super) action: Memo<Option<Move>>,
    pub(super) preview: Memo<Option<Preview>>,
    /// What the guided match asks for.
    pub(super) lesson: Memo<Option<Lesson>>,
}

impl Choice {
    pub(super) fn new(session: Session) -> Self {
        let (view, selection) = (session.view, RwSignal::new(Selection::default()));
        let action = Memo::new(move |_| selection.get().action(&view.read(), &session.legal()));
        let preview = Memo::new(move |_| Preview::of(&view.read(), action.get()?));
        let lesson = Memo::new(move |_| {
            let is_due = session.allows(Move::Pass) && session.is_guided();
            is_due.then(|| guide::lesson(&view.read(), &session.seen.read()))
        });
        let choice = Self { session, selection, action, preview, lesson };
        on_command(move || Row::hand(choice.slot()), move |command| choice.obey(command));
        choice
    }

    /// Whether the player may act now.
    pub(super) fn is_open(self) -> bool {
        self.session.allows(Move::Pass)
    }

    pub(super) fn slot(self) -> Option<usize> {
        self.selection.get().slot
    }

    pub(super) fn can_aim_at(self, seat: Seat) -> bool {
        self.selection.get().can_aim_at(seat, &self.session.view.read(), &self.session.legal())
    }

    fn obey(self, command: Command) -> bool {
        match command {
            Command::Select(slot) => self.select(slot),
            Command::Aim(seat) => self.aim(seat),
            Command::Confirm => self.confirm(),
            Command::Clear => self.clear(),
            Command::Pass => self.pass(),
            Command::Hint => self.toggle_hint(),
            Command::Deck | Command::Menu | Command::Hurry => return false,
        }
        true
    }

    /// Selects a card, or plays it if it is selected already.
    pub(super) fn press(self, slot: usize) {
        if self.slot() == Some(slot) { self.confirm() } else { self.select(slot) }
    }

    fn select(self, slot: usize) {
        if self.is_open() {
            audio::play(sound::SELECT);
            self.pick(self.selection.get().with_slot(slot));
        }
    }

    pub(super) fn aim(self, seat: Seat) {
        if self.can_aim_at(seat) {
            audio::play(sound::AIM);
            self.pick(self.selection.get().with_target(seat));
        }
    }

    pub(super) fn toggle_hint(self) {
        let view = self.session.view.get();
        if self.selection.get().hint.is_some() {
            self.clear();
        } else if self.is_open()
            && let Some(hint) = last_hand::hint(&view)
        {
            audio::play(sound::HINT);
            self.session.note_hint();
            self.pick(Selection::hinted(&view, hint));
        }
    }

    /// Focus goes to the card, so that Enter plays it.
    fn pick(self, selection: Selection) {
        self.selection.set(selection);
        selection.slot.into_iter().for_each(focus_slot);
    }

    pub(super) fn confirm(self) {
        if let Some((slot, action)) = self.slot().zip(self.action.get()) {
            focus_slot(slot);
            self.play(action);
        }
    }

    pub(super) fn pass(self) {
        self.play(Move::Pass);
    }

    /// Focus goes back to the card, since the buttons that the selection offered go away.
    fn clear(self) {
        self.slot().into_iter().for_each(focus_slot);
        self.selection.set(Selection::default());
    }

    fn play(self, action: Move) {
        if self.session.play(action) {
            self.selection.set(Selection::default());
        }
    }
}
