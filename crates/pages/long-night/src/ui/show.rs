//! What is on screen only for a moment, besides the session's view.

use game_core::Seat;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use long_night::{Charm, Remark};
use shell::settings;

use super::stage::Pose;

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Moment {
    Pose(Seat, Pose),
    /// Words or a number rise from a seat.
    Float(Seat, Float, String),
    Jump(Charm),
    Quake,
    /// The streak's row flares.
    Flare,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Float {
    Loss,
    BigLoss,
    Gain,
    Shield,
    Words,
}

impl Float {
    fn id(self) -> &'static str {
        ["loss", "big-loss", "gain", "shield", "words"][self as usize]
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Moments {
    /// What was last said. It stays until the player's next move.
    pub remark: RwSignal<Option<Remark>>,
    /// Whether a host is making their entrance.
    pub entrance: RwSignal<bool>,
    passing: RwSignal<Vec<(u32, Moment)>>,
    begun: StoredValue<u32>,
}

impl Moments {
    /// Shows `moment` for what takes `ms` at the normal pace.
    pub(super) fn begin(self, moment: Moment, ms: u32) {
        let ms @ 1.. = untrack(settings::pace).scale(ms) else { return };
        let id = self.begun.get_value();
        self.begun.set_value(id + 1);
        self.passing.write().push((id, moment));
        let end = move || self.passing.try_update(|all| all.retain(|(other, _)| *other != id));
        Timeout::new(ms, move || _ = end()).forget();
    }

    /// Reactive.
    pub(super) fn has(self, moment: &Moment) -> bool {
        self.passing.read().iter().any(|(_, passing)| passing == moment)
    }

    /// Reactive.
    pub(super) fn pose(self, seat: Seat) -> Option<Pose> {
        self.passing.read().iter().rev().find_map(|(_, moment)| match *moment {
            Moment::Pose(posed, pose) if posed == seat => Some(pose),
            _ => None,
        })
    }
}

/// What rises from one seat. It is also where effects find that seat.
#[component]
pub(super) fn Floats(moments: Moments, seat: Seat) -> impl IntoView {
    let floats = move || -> Vec<_> {
        let own = |(id, moment)| match moment {
            Moment::Float(from, kind, text) if from == seat => Some((id, kind, text)),
            _ => None,
        };
        moments.passing.get().into_iter().filter_map(own).collect()
    };
    view! {
        <span class="ln-floats" data-seat=seat.index() aria-hidden="true">
            <For each=floats key=|float| float.0 let((_, kind, text))>
                <b data-float=kind.id()>{text}</b>
            </For>
        </span>
    }
}
