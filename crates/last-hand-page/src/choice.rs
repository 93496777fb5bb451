//! What the player has picked so far on their turn. Every move comes from the session's legal ones.

use last_hand::{Hint, Move};
use table::Seat;
use web_sys::Element;

use super::{Session, sound};
use crate::prelude::*;
use crate::shell::{audio, input};

#[derive(Clone, Copy, Default, PartialEq)]
struct Picked {
    slot: Option<usize>,
    /// None for the automatic target.
    target: Option<Seat>,
    hint: Option<Hint>,
}

#[derive(Clone, Copy)]
pub(crate) struct Choice {
    session: Session,
    picked: RwSignal<Picked>,
}

impl Choice {
    pub(super) fn new(session: Session) -> Self {
        Self { session, picked: RwSignal::default() }
    }

    /// Whether the player may act now. Like every getter here, it is reactive.
    pub(super) fn is_open(self) -> bool {
        self.session.allows(Move::Pass)
    }

    pub(super) fn slot(self) -> Option<usize> {
        self.picked.get().slot
    }

    pub(super) fn hint(self) -> Option<Hint> {
        self.picked.get().hint
    }

    /// The move that confirming would make.
    pub(super) fn action(self) -> Option<Move> {
        let target = self.picked.get().target;
        self.aimed_at(target.or_else(|| self.session.view.read().automatic_target()))
    }

    /// Whether the selected card could be played on `seat`.
    pub(super) fn can_aim_at(self, seat: Seat) -> bool {
        self.aimed_at(Some(seat)).is_some_and(|action| action.target().is_some())
    }

    fn aimed_at(self, target: Option<Seat>) -> Option<Move> {
        let action = self.session.view.read().hand.play(self.slot()?, target);
        self.session.allows(action).then_some(action)
    }

    /// Selects a card, or plays it if it is selected already.
    pub(super) fn press(self, slot: usize) {
        if self.slot() == Some(slot) { self.confirm() } else { self.select(slot) }
    }

    pub(super) fn select(self, slot: usize) {
        if self.is_open() {
            audio::play(sound::SELECT);
            self.picked.write().slot = Some(slot);
            focus_card(slot);
        }
    }

    /// Focus goes back to the card, so that Enter plays it.
    pub(super) fn aim(self, seat: Seat) {
        if let Some(slot) = self.slot().filter(|_| self.can_aim_at(seat)) {
            audio::play(sound::AIM);
            self.picked.write().target = Some(seat);
            focus_card(slot);
        }
    }

    pub(super) fn ask_for_hint(self) {
        let hint = self.is_open().then(|| last_hand::hint(&self.session.view.read())).flatten();
        if let Some(Hint { action, .. }) = hint {
            let slot = self.session.view.read().hand.slot_of(action);
            self.picked.set(Picked { slot, target: action.target(), hint });
            audio::play(sound::HINT);
            slot.into_iter().for_each(focus_card);
        }
    }

    pub(super) fn confirm(self) {
        if let Some((slot, action)) = self.slot().zip(self.action()) {
            focus_card(slot);
            self.play(action);
        }
    }

    pub(super) fn pass(self) {
        self.play(Move::Pass);
    }

    /// Focus goes back to the card, since the buttons that the selection offered go away.
    pub(super) fn clear(self) {
        self.slot().into_iter().for_each(focus_card);
        self.picked.set(Picked::default());
    }

    fn play(self, action: Move) {
        if self.session.play(action) {
            self.picked.set(Picked::default());
        }
    }
}

pub(crate) fn focus_card(slot: usize) {
    input::focus(&card_selector(slot));
}

pub(crate) fn card_element(slot: usize) -> Option<Element> {
    document().query_selector(&card_selector(slot)).ok()?
}

fn card_selector(slot: usize) -> String {
    format!(".lh-slot:nth-child({})", slot + 1)
}
