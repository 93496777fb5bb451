//! What the screens of one night share.

use club::Regard;
use game_core::{Game, Seat, Turn};
use leptos::prelude::*;
use shell::{Session, Venue, input};
use story::{Move, Night, View};

use super::StoryPage;

#[derive(Clone, Copy)]
pub(super) struct Stay {
    pub(super) venue: Venue<StoryPage>,
    pub(super) session: Session<StoryPage>,
    pub(super) sheet: RwSignal<Option<Open>>,
    /// Whether the next table's files failed to come. Clearing it tries again.
    pub(super) is_stalled: RwSignal<bool>,
    /// The regards as a scene last showed them.
    known: StoredValue<Vec<Regard>>,
}

#[derive(Clone, Copy)]
pub(super) enum Open {
    Menu,
    SoFar,
}

impl Stay {
    pub(super) fn new(venue: Venue<StoryPage>, session: Session<StoryPage>) -> Self {
        let known = StoredValue::new(regards(&session.view.read_untracked()));
        Self { venue, session, sheet: RwSignal::default(), is_stalled: RwSignal::default(), known }
    }

    /// Not reactive.
    pub(super) fn view(self) -> View {
        self.session.view.get_untracked()
    }

    pub(super) fn with_night<T>(self, read: impl FnOnce(&Night) -> T) -> T {
        self.session.with_match(|played| read(played.game()))
    }

    /// Makes the player's move, unless the night has moved past it.
    pub(super) fn play(self, action: Move) {
        if self.with_night(|night| night.legal_moves(Seat::PLAYER).contains(&action)) {
            input::commit();
            self.session.relay(&[Turn { seat: Seat::PLAYER, action }]);
        }
    }

    pub(super) fn visit_house(self, is_in_house: bool) {
        input::commit();
        self.sheet.set(None);
        self.session.notes.write().is_in_house = is_in_house;
    }

    pub(super) fn visit_notebook(self, is_in_notebook: bool) {
        input::commit();
        self.sheet.set(None);
        self.session.notes.write().is_in_notebook = is_in_notebook;
    }

    /// Gives the regards that were last shown, and counts those of `view` as shown now.
    pub(super) fn learn_regards(self, view: &View) -> Vec<Regard> {
        std::mem::replace(&mut self.known.write_value(), regards(view))
    }

    /// Whether the player finished a night before this one.
    pub(super) fn is_veteran(self) -> bool {
        story::has_finished(&untrack(|| self.session.marks_before()))
    }
}

fn regards(view: &View) -> Vec<Regard> {
    view.standings.iter().map(|standing| standing.regard).collect()
}
