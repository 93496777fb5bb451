//! The latest matches, each of which opens its review.

use js_sys::Date;
use leptos::prelude::*;
use leptos::task::spawn_local;
use shell::ui::{Button, Icon, capitalized};
use shell::{Listing, progress, storage};
use shell_model::{Finished, History};
use wasm_bindgen::JsValue;

use crate::lobby::Reviewing;
use crate::modes::Mode;

#[component]
pub(super) fn Latest(
    history: Memo<History>,
    listings: StoredValue<Vec<(&'static Mode, Listing)>>,
    reviewing: Reviewing,
) -> impl IntoView {
    let has_opponents = move |finished: &Finished| {
        let listings = listings.read_value();
        listings.iter().any(|(mode, listing)| mode.id == finished.mode && (listing.has_opponents)())
    };
    view! {
        <section class="latest">
            <h3>"Latest matches"</h3>
            <Show when=move || history.read().recent.is_empty()>
                <p>"No finished matches yet. Each one will be here, to review with all its secrets."</p>
            </Show>
            <ol>
                <For each=move || history.get().recent key=|finished| finished.id.clone() let:finished>
                    <Entry has_opponents=has_opponents(&finished) finished reviewing />
                </For>
            </ol>
        </section>
    }
}

#[component]
fn Entry(finished: Finished, has_opponents: bool, reviewing: Reviewing) -> impl IntoView {
    let title = Mode::named(&finished.mode).map_or("Unknown game", |mode| mode.title);
    let ended = Date::new(&JsValue::from_f64(finished.ended_unix_ms as f64));
    let date = String::from(ended.to_locale_date_string("default", &JsValue::UNDEFINED));
    let (class, result) =
        if finished.won { ("record__won", "Won") } else { ("record__lost", "Lost") };
    let finished = StoredValue::new(finished);
    let review = move || {
        let finished = finished.get_value();
        let document = storage::with(|store| finished.document(store));
        spawn_local(reviewing.open("This match", document, finished.looks));
    };
    view! {
        <li>
            <Button class="" on_press=review>
                <span class="visually-hidden">"Review: "</span>
                <b class=class>{result}</b>
                <span>
                    <strong>{title}</strong>
                    " "
                    <small>{move || details(&finished.read_value(), has_opponents)}</small>
                </span>
                <small>{date}</small>
                <Icon art="icons/review" />
            </Button>
        </li>
    }
}

fn details(finished: &Finished, has_opponents: bool) -> String {
    let mut details = Vec::from_iter(finished.daily.then(|| "Daily".to_owned()));
    if has_opponents {
        details.extend(finished.role.as_deref().map(capitalized));
        details.push(format!("{} seats", finished.players));
        details.push(capitalized(&finished.opponents));
        details.push(format!("to round {}", finished.rounds));
    } else {
        details.push(progress::with(|progress| progress.summary_of(&finished.id).to_owned()));
    }
    details.join(" · ")
}
