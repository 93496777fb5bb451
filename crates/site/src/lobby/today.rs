//! Today's dailies: played or not, the result, the streak, and the time to the next.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use shell::ui::{Icon, ShareDaily};
use shell::{browser, storage};
use shell_model::{End, Go, Unfinished, UtcDay};

use crate::modes::Mode;

/// Each mode that has a daily, and what it is called.
const DAILIES: [(&str, &str); 4] = [
    ("last-hand", "Daily table"),
    ("long-night", "Daily run"),
    ("midnight-table", "Daily table"),
    ("cases", "Daily case"),
];

const TO_PLAY: &str = "To play";

#[component]
pub(super) fn Today() -> impl IntoView {
    const TICK_MS: u32 = 10_000;
    let tick = Trigger::new();
    StoredValue::new_local(Interval::new(TICK_MS, move || tick.notify()));
    let countdown = move || {
        tick.track();
        shell::today();
        format!("New in {}", UtcDay::time_to_next(browser::unix_ms()))
    };
    let item =
        |(mode, name)| Mode::named(mode).map(|mode| view! { <li>{move || daily(mode, name)}</li> });
    // On a small screen the list is folded into one row.
    let is_open = RwSignal::new(false);
    view! {
        <section class="today" aria-label="Today">
            <h2 class="eyebrow"><Icon art="icons/calendar" />"Today"</h2>
            <button
                type="button"
                class="today__summary"
                aria-expanded=move || is_open.get().to_string()
                on:click=move |_| is_open.set(!is_open.get())
            >
                {summary}
            </button>
            <ul>{DAILIES.into_iter().filter_map(item).collect_view()}</ul>
            <small>{countdown}</small>
        </section>
    }
}

/// How many are left to play, and a mark for each. Reactive.
fn summary() -> AnyView {
    let today = shell::today();
    let played =
        DAILIES.map(|(mode, _)| storage::ledger(|it| it.dailies(mode).on(today).is_some()));
    let words = match played.iter().filter(|&&is_played| !is_played).count() {
        0 => "All played".to_owned(),
        1 => "1 daily to play".to_owned(),
        left => format!("{left} dailies to play"),
    };
    view! { <span>{words}</span>{played.map(mark)} }.into_any()
}

fn mark(is_played: bool) -> AnyView {
    let class = if is_played { "daily__mark is-played" } else { "daily__mark" };
    view! { <i class=class></i> }.into_any()
}

/// Reactive.
fn daily(mode: &'static Mode, name: &'static str) -> AnyView {
    let today = shell::today();
    let (result, streak) = storage::ledger(|ledger| {
        let dailies = ledger.dailies(mode.id);
        (dailies.on(today).cloned(), dailies.streak(today))
    });
    let streak = match streak {
        0 => String::new(),
        1 => " · 1 day".to_owned(),
        days => format!(" · {days} days"),
    };
    let news = format!("{}{streak}", state(mode.id, today));
    // The mark says as much.
    let class = if news == TO_PLAY { "visually-hidden" } else { "" };
    match result {
        Some(result) => view! {
            <ShareDaily place=mode.place mode=mode.id title=mode.title day=today class="button button--quiet daily">
                {mark(true)}
                <span class="visually-hidden">"Share: "</span>
                <b>{mode.title}</b>
                " "
                <small class:is-won={result.end == End::Won}>{headline(&result.summary).to_owned() + &streak}</small>
            </ShareDaily>
        }
        .into_any(),
        None => view! {
            <a class="button button--quiet daily" href=format!("#/{}?daily", mode.id)>
                {mark(false)}
                <span class="visually-hidden">{name}": "</span>
                <b>{mode.title}</b>
                " "
                <small class=class>{news}</small>
            </a>
        }
        .into_any(),
    }
}

fn state(mode: &str, today: UtcDay) -> &'static str {
    storage::with(|store| match Unfinished::go_at(store, mode, today, today) {
        Go::Practice => "Practice",
        _ if Unfinished::is_in(store, &Unfinished::slot(mode, Some(today))) => "Under way",
        _ => TO_PLAY,
    })
}

/// A summary's first part, which is all that a button has room for.
fn headline(summary: &str) -> &str {
    summary.split_once(" · ").map_or(summary, |(first, _)| first)
}
