//! The record of play: totals for each game, and the latest matches to review.

use js_sys::Date;
use shell_model::{Finished, Grouping, History, Tally};
use wasm_bindgen::JsValue;

use super::Reviewing;
use crate::prelude::*;
use crate::shell::{Listing, art, capitalized, sheet, storage};

pub(super) fn dialog(history: History, reviewing: Reviewing, close: Callback<()>) -> AnyView {
    sheet("Record of play", "record", close, move || {
        if history.recent.is_empty() {
            let text =
                "No finished matches yet. Your wins, streaks and latest matches will be here.";
            return view! { <p>{text}</p> };
        }
        let totals = crate::GAMES.iter().filter_map(|game| totals(&history, game)).collect_view();
        let recent = history.recent.into_iter().map(|finished| entry(finished, reviewing));
        view! {
            <div class="sheet__body" tabindex="0">
                {totals}
                <h3>"Latest matches"</h3>
                <ol>{recent.collect_view()}</ol>
            </div>
        }
    })
}

fn totals(history: &History, game: &Listing) -> Option<AnyView> {
    let rows = history.tallies_of(game.id);
    let heading = |text: &'static str| view! { <th scope="col">{text}</th> };
    (!rows.is_empty()).then(|| {
        view! {
            <table>
                <caption>{game.title}</caption>
                <tr><td></td>{["Played", "Won", "Streak", "Best"].into_iter().map(heading).collect_view()}</tr>
                {rows.into_iter().map(row).collect_view()}
            </table>
        }
    })
}

fn row(tally: &Tally) -> AnyView {
    let figures = [tally.matches, tally.wins, tally.streak, tally.best_streak];
    let cells = figures.into_iter().map(|figure| view! { <td>{figure.to_string()}</td> });
    let group = capitalized(&tally.group);
    let name = match tally.grouping() {
        Grouping::All => "All matches".to_owned(),
        Grouping::Opponents => format!("Against {group}"),
        Grouping::Role => format!("As {group}"),
    };
    view! { <tr><th scope="row">{name}</th>{cells.collect_view()}</tr> }
}

fn entry(finished: Finished, reviewing: Reviewing) -> AnyView {
    let title = crate::game(&finished.game).map_or("Unknown game", |game| game.title);
    let details = [
        finished.daily.then(|| "Daily table".to_owned()),
        finished.role.as_deref().map(capitalized),
        Some(format!("{} seats", finished.players)),
        Some(capitalized(finished.opponents.id())),
        Some(format!("to round {}", finished.rounds)),
    ];
    let details = details.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let ended = Date::new(&JsValue::from_f64(finished.ended_unix_ms as f64));
    let date = String::from(ended.to_locale_date_string("default", &JsValue::UNDEFINED));
    let (class, result) =
        if finished.won { ("record__won", "Won") } else { ("record__lost", "Lost") };
    let review = move |_| {
        reviewing.open(
            "This match",
            storage::with(|vault| finished.document(vault)),
            &finished.looks,
        );
    };
    view! {
        <li>
            <button type="button" on:click=review>
                <span class="visually-hidden">"Review: "</span>
                <b class=class>{result}</b>
                <span><strong>{title}</strong>" "<small>{details}</small></span>
                <small>{date}</small>
                {art::icon("icons/review")}
            </button>
        </li>
    }
}
