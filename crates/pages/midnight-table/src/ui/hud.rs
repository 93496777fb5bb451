//! The signals that a match's screen is made from.

use leptos::prelude::*;
use midnight_table::Move;
use shell::Session;

use super::MidnightPage;
use crate::model::{Act, Screen, Selection, Showing, Story, Turn};

#[derive(Clone, Copy)]
pub(super) struct Hud {
    pub(super) session: Session<MidnightPage>,
    pub(super) story: Memo<Story>,
    legal: Memo<Vec<Move>>,
    pub(super) turn: Memo<Turn>,
    pub(super) selection: RwSignal<Selection>,
    pub(super) showing: RwSignal<Showing>,
    /// What to do as soon as the talk has been cut short.
    pub(super) queued: RwSignal<Option<Act>>,
    /// A tap has skipped the animations of the event on screen.
    pub(super) is_rushed: RwSignal<bool>,
    pub(super) is_skipping_to_end: StoredValue<bool>,
}

impl Hud {
    pub(super) fn new(session: Session<MidnightPage>) -> Self {
        let story = Memo::new_owning(move |story: Option<Story>| {
            let mut story = story.unwrap_or_default();
            story.catch_up(&session.seen.read());
            (story, true)
        });
        let legal = Memo::new(move |_| session.legal());
        let turn = Memo::new(move |_| match (session.is_held(), legal.read().is_empty()) {
            (true, _) => Turn::Held,
            (false, true) => Turn::Busy,
            (false, false) => Turn::Move,
        });
        Self {
            session,
            story,
            legal,
            turn,
            selection: RwSignal::default(),
            showing: RwSignal::default(),
            queued: RwSignal::default(),
            is_rushed: RwSignal::default(),
            is_skipping_to_end: StoredValue::new(false),
        }
    }

    /// Asks the model about the screen as it is now. Reactive.
    pub(super) fn ask<T>(self, question: impl FnOnce(&Screen) -> T) -> T {
        let turn = self.turn.get();
        question(&Screen {
            story: &self.story.read(),
            legal: &self.legal.read(),
            view: &self.session.view.read(),
            notes: &self.session.notes.read(),
            turn,
            showing: self.showing.get(),
            selection: self.selection.get(),
        })
    }

    /// The model's answer, kept up to date.
    pub(super) fn follow<T: PartialEq + Send + Sync + 'static>(
        self,
        question: fn(&Screen) -> T,
    ) -> Memo<T> {
        Memo::new(move |_| self.ask(question))
    }
}
