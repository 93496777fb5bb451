//! The date of today's dailies.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use shell_model::UtcDay;

use crate::browser;

thread_local! {
    static TODAY: ArcRwSignal<UtcDay> = ArcRwSignal::new(by_the_clock());
}

/// It asks the clock, since a timer set for midnight stands still while the device sleeps.
pub(crate) fn install() {
    const TICK_MS: u32 = 1000;
    let follow = |today: &ArcRwSignal<UtcDay>| {
        if today.get_untracked() != by_the_clock() {
            today.set(by_the_clock());
        }
    };
    Interval::new(TICK_MS, move || TODAY.with(follow)).forget();
}

/// Reactive: it turns at midnight UTC.
pub fn today() -> UtcDay {
    TODAY.with(Get::get)
}

fn by_the_clock() -> UtcDay {
    UtcDay::at(browser::unix_ms())
}
