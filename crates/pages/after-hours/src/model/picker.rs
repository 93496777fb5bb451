//! What a tap on a seat does.

use after_hours::{Form, Power};
use game_core::{Seat, Seats};

use super::{Scene, Screen, Selection, Turn, Verb};

/// The seats that a move is made of: `count` of `first`, and then up to `most` of `second`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Picker {
    first: Seats,
    count: usize,
    second: Seats,
    most: usize,
}

impl Picker {
    fn simple(first: Seats, count: usize) -> Self {
        Self { first, count, second: Seats::NONE, most: 0 }
    }

    fn tap(self, picked: Selection, seat: Seat) -> Option<Selection> {
        let only = Seats::only(seat);
        let (first, second) = if picked.first.contains(seat) {
            (picked.first.without(seat), Seats::NONE)
        } else if picked.first.len() < self.count {
            (self.first.contains(seat).then(|| picked.first.with(seat))?, Seats::NONE)
        } else if self.most == 0 {
            (self.first.contains(seat).then_some(only)?, Seats::NONE)
        } else if picked.second.contains(seat) {
            (picked.first, picked.second.without(seat))
        } else {
            let second =
                if picked.second.len() < self.most { picked.second.with(seat) } else { only };
            (picked.first, self.second.contains(seat).then_some(second)?)
        };
        Some(Selection { first, second, option: 0, ..picked })
    }
}

impl Screen<'_> {
    /// None when no seat is to be picked, and a tap only opens a seat's story.
    pub(super) fn picker(&self) -> Option<Picker> {
        let (view, history) = (self.view, &self.view.history);
        if self.turn != Turn::Move || self.must_turn_card() {
            return None;
        }
        match self.scene() {
            Scene::Night => match view.duty() {
                duty if duty.victims.is_empty() => {
                    (duty.count > 0).then(|| Picker::simple(duty.targets, duty.count))
                }
                duty => Some(Picker {
                    first: duty.victims,
                    count: 1,
                    second: duty.targets,
                    most: duty.count,
                }),
            },
            Scene::Reports if view.is_mafia() => {
                let form = Form::owed(history, view.seat)
                    .filter(|form| form.fixed_subjects().is_none())?;
                let (second, most) = match form.power {
                    Power::Watch => (form.present.without(view.seat), Seat::LIMIT),
                    Power::Follow => (form.present, 1),
                    _ => (Seats::NONE, 0),
                };
                Some(Picker { first: form.subjects, count: form.count, second, most })
            }
            Scene::Talk => match self.selection.verb? {
                Verb::Accuse => Some(Picker::simple(view.others(), 1)),
                Verb::Defend => Some(Picker::simple(history.present, 1)),
                Verb::Ask => Some(Picker::simple(history.seats.without(view.seat), 1)),
                Verb::Answer => None,
            },
            Scene::Vote => Some(Picker::simple(history.candidates(view.seat), 1)),
            Scene::Deal
            | Scene::Morning
            | Scene::Reports
            | Scene::LastCall
            | Scene::Result(_)
            | Scene::Over => None,
        }
    }

    /// The selection after a tap on `seat`, or none if it can't be tapped.
    pub fn tap(&self, seat: Seat) -> Option<Selection> {
        let history = &self.view.history;
        if let Some(picker) = self.picker() {
            return picker.tap(self.selection, seat);
        }
        let has_a_story =
            history.claims.is_some() && history.seats.contains(seat) && self.scene() != Scene::Over;
        let is_the_call = self.turn == Turn::Move
            && history.awaits_call_from(self.view.seat)
            && self.view.others().contains(seat);
        let first = Seats::only(seat) - self.selection.first;
        let verb = (is_the_call && self.scene() == Scene::Talk && !first.is_empty())
            .then_some(Verb::Accuse);
        has_a_story.then_some(Selection { first, verb, ..self.selection })
    }
}
