//! Today's dailies: played or not, the result, the streak, and the time to the next.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use shell::ui::{Icon, ShareDaily};
use shell::{browser, progress, storage};
use shell_model::{Day, SaveSlot};

use crate::modes::Mode;

/// Each mode that has a daily, and what it is called.
const DAILIES: [(&str, &str); 4] = [
    ("last-hand", "Daily table"),
    ("long-night", "Daily run"),
    ("midnight-table", "Daily table"),
    ("cases", "Daily case"),
];

#[component]
pub(super) fn Today(stored: Trigger) -> impl IntoView {
    const TICK_MS: u32 = 10_000;
    let now = RwSignal::new(browser::unix_ms());
    StoredValue::new_local(Interval::new(TICK_MS, move || now.set(browser::unix_ms())));
    let today = Memo::new(move |_| Day::at(now.get()));
    let daily =
        |(mode, name)| Mode::named(mode).map(|mode| view! { <Daily mode name today stored /> });
    view! {
        <section class="today" aria-label="Today">
            <h2>"Today "<small>{move || format!("New dailies in {}", Day::time_to_next(now.get()))}</small></h2>
            <ul>{DAILIES.into_iter().filter_map(daily).collect_view()}</ul>
        </section>
    }
}

#[component]
fn Daily(
    mode: &'static Mode,
    name: &'static str,
    today: Memo<Day>,
    stored: Trigger,
) -> impl IntoView {
    let dailies = Memo::new(move |_| progress::with(|progress| progress.dailies(mode.id)));
    let streak = move || match dailies.read().streak(today.get()) {
        0 => None,
        1 => Some(" · 1 day".to_owned()),
        days => Some(format!(" · {days} days")),
    };
    let state = move || {
        stored.track();
        let begun = storage::with(|store| SaveSlot::daily_in(store, mode.id));
        if begun == Some(today.get()) { "Under way" } else { "To play" }
    };
    let face = move || match dailies.read().on(today.get()).cloned() {
        Some(result) => view! {
            <ShareDaily mode=mode.id title=mode.title day=today.get() class="daily is-played">
                <span class="visually-hidden">"Share: "</span>
                <b>{mode.title}</b>
                " "
                <small class:is-won=result.won>{result.summary}{streak}</small>
            </ShareDaily>
        }
        .into_any(),
        None => view! {
            <a class="daily" href=format!("#/{}?daily", mode.id)>
                <Icon art="icons/calendar" />
                <span class="visually-hidden">{name}": "</span>
                <b>{mode.title}</b>
                " "
                <small>{state}{streak}</small>
            </a>
        }
        .into_any(),
    };
    view! { <li>{face}</li> }
}
