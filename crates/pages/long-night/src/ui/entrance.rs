//! What takes the whole screen for a moment. A tap cuts it short.

use card_table::Likeness;
use card_table::ui::{live, marked, picture};
use leptos::prelude::*;
use long_night::{NightCard, Set};

use super::cards::print;
use super::pieces::{icon, scenery};
use super::run::{Highlight, Run};
use crate::model::words;

pub(super) fn entrances(run: Run) -> AnyView {
    let draw = move |highlight| {
        let inside = match highlight {
            Some(Highlight::Host) => host(run),
            Some(Highlight::Sets) => sets(&run.session.view.read_untracked().sets),
            Some(Highlight::Card(card)) => new_card(card),
            Some(Highlight::Burning(card)) => {
                return view! { <div class="ln-burning" aria-hidden="true">{print(card, None).draw()}</div> }.into_any();
            }
            _ => return ().into_any(),
        };
        view! { <div class="ln-entrance" on:click=move |_| run.session.hurry()>{inside}</div> }
            .into_any()
    };
    live(move || run.showing.highlight.get(), draw)
}

fn host(run: Run) -> AnyView {
    let (host, room) = run.session.view.with_untracked(|view| (view.host, view.room()));
    let layer = |pose| picture(&Likeness::from(host.character()).picture(pose), "");
    let greeting = run.showing.remark.get_untracked().map(|remark| remark.text);
    view! {
        <span class="ln-entrance-figure">{["idle", "idle-arms"].map(layer)}</span>
        <div>
            <p class="eyebrow">"Your host · "{scenery(room).label()}</p>
            <p class="lh-gilded">{host.name()}</p>
            <q>{greeting}</q>
            <p class="note ln-rule"><strong>{host.habit_name()}"."</strong>" "{marked(&host.habit_text())}</p>
        </div>
    }
    .into_any()
}

fn sets(sets: &[Set]) -> AnyView {
    let set = |&set: &Set| {
        let cards = set.cards().map(|design| print(NightCard::new(design), None).draw());
        view! {
            <section>
                <p><strong>{icon(set.id())}{set.name()}</strong>" "{set.text()}</p>
                <span>{cards.collect_view()}</span>
            </section>
        }
    };
    view! { <div class="ln-tonight"><p class="lh-gilded">"Tonight’s sets"</p>{sets.iter().map(set).collect_view()}</div> }.into_any()
}

fn new_card(card: NightCard) -> AnyView {
    view! {
        <span class="ln-entrance-card">{print(card, None).draw()}</span>
        <div>
            <p class="eyebrow">"New to your Collection"</p>
            <p class="lh-gilded ln-long-name">{card.design.name()}</p>
            <p class="note ln-rule">{marked(&words::card(card))}</p>
        </div>
    }
    .into_any()
}
