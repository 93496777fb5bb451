//! The latest matches, each of which opens its review.

use club::capitalised;
use js_sys::Date;
use leptos::prelude::*;
use leptos::task::spawn_local;
use shell::storage;
use shell::ui::{Button, Icon};
use shell_model::{End, KeptRecord, Sitting, StoredOptions};
use wasm_bindgen::JsValue;

use crate::lobby::reviewing::Reviewing;
use crate::modes::Mode;

/// Reactive.
pub(super) fn latest(reviewing: Reviewing) -> AnyView {
    let entries: Vec<_> = storage::watch(|store| {
        shell_model::latest(store).iter().map(|sitting| entry(sitting, reviewing)).collect()
    });
    let none = "No finished matches yet. Each one will be here, to review with all its secrets.";
    view! {
        <section class="latest">
            <h3>"Latest matches"</h3>
            {entries.is_empty().then(|| view! { <p>{none}</p> })}
            <ol>{entries}</ol>
        </section>
    }
    .into_any()
}

fn entry(sitting: &Sitting, reviewing: Reviewing) -> AnyView {
    let title = Mode::named(sitting.mode).map_or("Unknown game", |mode| mode.title);
    let ended = Date::new(&JsValue::from_f64(sitting.unix_ms as f64));
    let date = String::from(ended.to_locale_date_string("default", &JsValue::UNDEFINED));
    let (class, result) =
        if sitting.end == End::Won { ("record__won", "Won") } else { ("record__lost", "Lost") };
    let (id, details) = (sitting.id.to_owned(), details(sitting));
    let review = move || {
        let kept = storage::with(|store| KeptRecord::open(store, &id));
        let looks = kept.as_ref().map_or_else(|_| StoredOptions::default(), |it| it.looks.clone());
        spawn_local(reviewing.open("This match", kept.map(|it| it.document), looks));
    };
    view! {
        <li>
            <Button class="" on_press=review>
                <span class="visually-hidden">"Review: "</span>
                <b class=class>{result}</b>
                <span><strong>{title}</strong>" "<small>{details}</small></span>
                <small>{date}</small>
                <Icon art="icons/review" />
            </Button>
        </li>
    }
    .into_any()
}

fn details(sitting: &Sitting) -> String {
    let mut details = Vec::from_iter(sitting.day().map(|_| "Daily".to_owned()));
    if sitting.opponents.is_empty() {
        details.push(sitting.summary.to_owned());
    } else {
        details.push(capitalised(sitting.role));
        details.push(format!("{} seats", sitting.seats));
        details.push(capitalised(sitting.opponents));
        details.push(format!("to round {}", sitting.round));
    }
    details.retain(|detail| !detail.is_empty());
    details.join(" · ")
}
