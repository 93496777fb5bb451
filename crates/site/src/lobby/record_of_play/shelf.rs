//! One mode's part of the wall: its trophies, and its totals beneath them.

use leptos::prelude::*;
use shell::ui::{Button, Picture, capitalized};
use shell::{Listing, progress};
use shell_model::{Grouping, History, Tally, Trophy};

use crate::modes::Mode;

#[component]
pub(super) fn Shelf(
    mode: &'static Mode,
    listing: Listing,
    history: Memo<History>,
) -> impl IntoView {
    let trophies = StoredValue::new((listing.trophies)());
    let is_earned = move |trophy: Trophy| progress::with(|it| it.has_trophy(mode.id, trophy.id));
    let count = move || {
        let earned = trophies.get_value().into_iter().filter(|&trophy| is_earned(trophy)).count();
        format!("{earned} of {}", trophies.read_value().len())
    };
    let picked = RwSignal::new(None);
    let shown = Memo::new(move |_| {
        let next_to_earn = || trophies.get_value().into_iter().find(|&trophy| !is_earned(trophy));
        picked.get().or_else(next_to_earn).or(trophies.read_value().first().copied())
    });
    let medal = move |trophy: Trophy| {
        let state = move || if is_earned(trophy) { "earned" } else { "not yet earned" };
        view! {
            <li class="trophy" class:is-earned=move || is_earned(trophy)>
                <Button
                    class=""
                    name=Signal::derive(move || format!("{}, {}", trophy.name, state()))
                    pressed=Signal::derive(move || shown.get() == Some(trophy))
                    on_press=move || picked.set(Some(trophy))
                >
                    <span class="trophy__medal"><Picture art=trophy.art /></span>
                    <span class="trophy__name">{trophy.name}</span>
                </Button>
            </li>
        }
    };
    let caption = move || {
        shown.get().map(|trophy| {
            let state = if is_earned(trophy) { " · earned. " } else { ". " };
            view! { <b>{trophy.name}</b>{state}{trophy.invitation} }
        })
    };
    let tallies = move || {
        let all = history.read().tallies_of(mode.id).into_iter().cloned().collect::<Vec<_>>();
        let applies =
            |tally: &Tally| (listing.has_opponents)() || tally.grouping() == Grouping::All;
        let tallies: Vec<_> = all.into_iter().filter(applies).collect();
        (!tallies.is_empty()).then(|| view! { <Totals title=mode.title tallies /> })
    };
    view! {
        <section class="shelf" aria-label=mode.title>
            <h3>{mode.title}" "<small>{count}</small></h3>
            <ul>{trophies.get_value().into_iter().map(medal).collect_view()}</ul>
            <p class="shelf__caption" aria-live="polite">{caption}</p>
            {tallies}
        </section>
    }
}

#[component]
fn Totals(title: &'static str, tallies: Vec<Tally>) -> impl IntoView {
    let headings = ["Played", "Won", "Streak", "Best"];
    let row = |tally: Tally| {
        let figures = [tally.matches, tally.wins, tally.streak, tally.best_streak];
        let name = match tally.grouping() {
            Grouping::All => "In all".to_owned(),
            Grouping::Opponents => format!("Against {}", capitalized(&tally.group)),
            Grouping::Role => format!("As {}", capitalized(&tally.group)),
        };
        view! { <tr><th scope="row">{name}</th>{figures.map(|figure| view! { <td>{figure}</td> })}</tr> }
    };
    view! {
        <table aria-label=title>
            <tr><td></td>{headings.map(|text| view! { <th scope="col">{text}</th> })}</tr>
            {tallies.into_iter().map(row).collect_view()}
        </table>
    }
}
