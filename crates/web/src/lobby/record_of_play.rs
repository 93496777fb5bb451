//! The record of play: totals for each mode, and the latest matches to review.

use js_sys::Date;
use leptos::prelude::*;
use leptos::task::spawn_local;
use shell::storage;
use shell::ui::{Icon, Sheet, capitalized};
use shell_model::{Finished, Grouping, History, Profile, Tally};
use wasm_bindgen::JsValue;

use super::Reviewing;
use crate::modes::{MODES, Mode};

#[component]
pub(super) fn RecordOfPlay(
    stored: Trigger,
    reviewing: Reviewing,
    on_close: Callback<()>,
) -> impl IntoView {
    let history = Memo::new(move |_| {
        stored.track();
        storage::with(Profile::load).history
    });
    let nothing_yet = || {
        view! { <p>"No finished matches yet. Your wins, streaks and latest matches will be here."</p> }
    };
    let totals =
        move || MODES.iter().filter_map(|mode| totals(&history.read(), mode)).collect_view();
    view! {
        <Sheet title="Record of play" class="record" on_close>
            <Show when=move || !history.read().recent.is_empty() fallback=nothing_yet>
                <div class="sheet__body" tabindex="0">
                    {totals}
                    <h3>"Latest matches"</h3>
                    <ol>
                        <For each=move || history.get().recent key=|it| it.id.clone() let:finished>
                            <Entry finished reviewing />
                        </For>
                    </ol>
                </div>
            </Show>
        </Sheet>
    }
}

fn totals(history: &History, mode: &'static Mode) -> Option<AnyView> {
    let rows = history.tallies_of(mode.id);
    let headings =
        ["Played", "Won", "Streak", "Best"].map(|text| view! { <th scope="col">{text}</th> });
    (!rows.is_empty()).then(|| {
        view! {
            <table>
                <caption>{mode.title}</caption>
                <tr><td></td>{headings}</tr>
                {rows.into_iter().map(|tally| view! { <Row tally=tally.clone() /> }).collect_view()}
            </table>
        }
        .into_any()
    })
}

#[component]
fn Row(tally: Tally) -> impl IntoView {
    let figures = [tally.matches, tally.wins, tally.streak, tally.best_streak];
    let group = capitalized(&tally.group);
    let name = match tally.grouping() {
        Grouping::All => "All matches".to_owned(),
        Grouping::Opponents => format!("Against {group}"),
        Grouping::Role => format!("As {group}"),
    };
    view! { <tr><th scope="row">{name}</th>{figures.map(|figure| view! { <td>{figure}</td> })}</tr> }
}

#[component]
fn Entry(finished: Finished, reviewing: Reviewing) -> impl IntoView {
    let title = Mode::named(&finished.mode).map_or("Unknown game", |mode| mode.title);
    let details = [
        finished.daily.then(|| "Daily table".to_owned()),
        finished.role.as_deref().map(capitalized),
        Some(format!("{} seats", finished.players)),
        Some(capitalized(&finished.opponents)),
        Some(format!("to round {}", finished.rounds)),
    ];
    let details = details.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let ended = Date::new(&JsValue::from_f64(finished.ended_unix_ms as f64));
    let date = String::from(ended.to_locale_date_string("default", &JsValue::UNDEFINED));
    let (class, result) =
        if finished.won { ("record__won", "Won") } else { ("record__lost", "Lost") };
    let review = move |_| {
        let document = storage::with(|store| finished.document(store));
        spawn_local(reviewing.open("This match", document, finished.looks.clone()));
    };
    view! {
        <li>
            <button type="button" on:click=review>
                <span class="visually-hidden">"Review: "</span>
                <b class=class>{result}</b>
                <span><strong>{title}</strong>" "<small>{details}</small></span>
                <small>{date}</small>
                <Icon art="icons/review" />
            </button>
        </li>
    }
}
