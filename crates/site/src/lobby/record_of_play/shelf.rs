//! One mode's part of the wall: its trophies, and its totals beneath them.

use club::capitalised;
use leptos::prelude::*;
use shell::storage;
use shell::ui::{Button, Picture};
use shell_model::{Group, Totals, Trophy};

use super::trophies;
use crate::modes::Mode;

pub(super) fn shelf(mode: &'static Mode, has_pictures: RwSignal<bool>) -> impl IntoView {
    let trophies = trophies::of_mode(mode.id);
    let is_earned = move |trophy: &Trophy| storage::ledger(|it| it.has_trophy(mode.id, trophy.id));
    let count = move || {
        format!("{} of {}", trophies.iter().filter(|it| is_earned(it)).count(), trophies.len())
    };
    let picked = RwSignal::new(None);
    let shown = move || {
        picked.get().or_else(|| trophies.iter().find(|it| !is_earned(it))).or(trophies.first())
    };
    let medal = move |trophy: &'static Trophy| {
        let state = move || if is_earned(trophy) { "earned" } else { "not yet earned" };
        let picture = move || {
            has_pictures.get().then(|| view! { <Picture art=format!("trophies/{}", trophy.art) /> })
        };
        view! {
            <li class="trophy" class:is-earned=move || is_earned(trophy)>
                <Button
                    class=""
                    name=Signal::derive(move || format!("{}, {}", trophy.name, state()))
                    pressed=Signal::derive(move || shown() == Some(trophy))
                    on_press=move || picked.set(Some(trophy))
                >
                    <span class="trophy__medal">{picture}</span>
                    <span class="trophy__name">{trophy.name}</span>
                </Button>
            </li>
        }
    };
    let caption = move || {
        shown().map(|trophy| {
            let state = if is_earned(trophy) { " · earned. " } else { ". " };
            view! { <b>{trophy.name}</b>{state}{trophy.invitation} }
        })
    };
    view! {
        <section class="shelf" aria-label=mode.title>
            <h3>{mode.title}" "<small>{count}</small></h3>
            <ul>{trophies.iter().map(medal).collect_view()}</ul>
            <p class="shelf__caption" aria-live="polite">{caption}</p>
            {move || totals(mode)}
        </section>
    }
}

/// Reactive.
fn totals(mode: &'static Mode) -> Option<impl IntoView> {
    let totals = storage::ledger(|ledger| ledger.totals(mode.id));
    let headings = ["Played", "Won", "Streak", "Best"];
    let row = |Totals { group, matches, wins, streak, best_streak }| {
        let figures =
            [matches, wins, streak, best_streak].map(|figure| view! { <td>{figure}</td> });
        let name = match group {
            Group::All => "In all".to_owned(),
            Group::Opponents(level) => format!("Against {}", capitalised(&level)),
            Group::Role(role) => format!("As {}", capitalised(&role)),
        };
        view! { <tr><th scope="row">{name}</th>{figures}</tr> }
    };
    (!totals.is_empty()).then(|| {
        view! {
            <table aria-label=mode.title>
                <tr><td></td>{headings.map(|text| view! { <th scope="col">{text}</th> })}</tr>
                {totals.into_iter().map(row).collect_view()}
            </table>
        }
    })
}
