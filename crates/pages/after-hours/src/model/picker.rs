//! What a tap on a seat does.

use after_hours::{Fact, Form, Power};
use game_core::{Seat, Seats};
use mafia_table::model::Wait;

use super::argument;
use super::screen::{Draft, Moment, Screen, Selection, Topic, Verb, moment, must_turn_card};

/// The seats that a move is made of: `count` of `first`, and then up to `most` of `second`.
#[derive(Clone, Copy, Debug)]
struct Picker {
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

/// None when no seat is to be picked, and a tap only opens a seat's story.
fn picker(screen: &Screen) -> Option<Picker> {
    let (view, history) = (screen.view, &screen.view.history);
    if screen.wait != Wait::Move || must_turn_card(screen) {
        return None;
    }
    match moment(screen) {
        Moment::Night => match view.duty() {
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
        Moment::Reports if view.is_mafia() => {
            let form =
                Form::owed(history, view.seat).filter(|form| form.fixed_subjects().is_none())?;
            let (second, most) = match form.power {
                Power::Watch => (form.present.without(view.seat), Seat::LIMIT),
                Power::Follow => (form.present, 1),
                _ => (Seats::NONE, 0),
            };
            Some(Picker { first: form.subjects, count: form.count, second, most })
        }
        Moment::Talk => match screen.selection.topic? {
            Topic::Say(Verb::Accuse) => Some(Picker::simple(view.others(), 1)),
            Topic::Say(Verb::Defend) => Some(Picker::simple(history.present, 1)),
            Topic::Say(Verb::Ask) => Some(Picker::simple(history.seats.without(view.seat), 1)),
            Topic::Say(Verb::Answer) | Topic::Argue(_) | Topic::Whisper(..) => None,
        },
        Moment::Vote => Some(Picker::simple(history.candidates(view.seat), 1)),
        Moment::Deal
        | Moment::Morning
        | Moment::Reports
        | Moment::LastCall
        | Moment::Result(_)
        | Moment::Over => None,
    }
}

/// The selection after a tap on `seat`, or none if it can't be tapped.
pub fn tap(screen: &Screen, seat: Seat) -> Option<Selection> {
    let history = &screen.view.history;
    if !history.seats.contains(seat) {
        return None;
    }
    match screen.selection.topic {
        Some(Topic::Whisper(partner, _)) => {
            let topic = Some(Topic::Whisper(partner, Some(seat)));
            return history
                .present
                .contains(seat)
                .then_some(Selection { topic, ..screen.selection });
        }
        Some(Topic::Argue(Draft { supposing: Some(side), .. })) => {
            return may_suppose(screen, seat)
                .then(|| argument::toggle(screen, Fact::Suppose(seat, side)));
        }
        Some(Topic::Argue(_) | Topic::Say(_)) | None => {}
    }
    if let Some(picker) = picker(screen) {
        return picker.tap(screen.selection, seat);
    }
    let has_a_story = history.claims.is_some() && moment(screen) != Moment::Over;
    let is_the_call = screen.wait == Wait::Move
        && history.awaits_call_from(screen.view.seat)
        && screen.view.others().contains(seat);
    let first = Seats::only(seat) - screen.selection.first;
    let topic = match screen.selection.topic {
        Some(Topic::Argue(draft)) => argument::drafting(Draft { handed_back: None, ..draft }).topic,
        _ => (is_the_call && moment(screen) == Moment::Talk && !first.is_empty())
            .then_some(Topic::Say(Verb::Accuse)),
    };
    has_a_story.then_some(Selection { first, topic, ..screen.selection })
}

/// Whether [`tap`] would take `seat`, without working out what would follow.
pub fn may_tap(screen: &Screen, seat: Seat) -> bool {
    match argument::draft(screen).supposing {
        Some(_) => may_suppose(screen, seat),
        None => tap(screen, seat).is_some(),
    }
}

/// The player has My word, and the Mafia's victims are known to be Town.
fn may_suppose(screen: &Screen, seat: Seat) -> bool {
    seat != screen.view.seat && !screen.view.history.victims().contains(seat)
}

pub fn is_picked(screen: &Screen, seat: Seat) -> bool {
    match screen.selection.topic {
        Some(Topic::Whisper(_, about)) => about == Some(seat),
        Some(Topic::Say(_) | Topic::Argue(_)) | None => screen.selection.has(seat),
    }
}

/// The seat whose dossier is open.
pub fn inspected(screen: &Screen) -> Option<Seat> {
    let is_a_target = match moment(screen) {
        Moment::Talk | Moment::Vote => false,
        Moment::Night if screen.wait == Wait::Busy => true,
        _ => picker(screen).is_some(),
    };
    screen.selection.seat().filter(|_| !is_a_target && screen.view.history.claims.is_some())
}
