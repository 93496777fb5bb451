//! The middle of the felt: the streak's row, and the player's face-down card.

use card_table::ui::{live, picture};
use club::count;
use leptos::prelude::*;
use long_night::{Card, FaceDown};

use super::planner::Planner;
use crate::model::{Link, streak_row, words};
use crate::ui::cards::face;
use crate::ui::pieces::{icon, thumbnail};
use crate::ui::run::Highlight;

pub(super) fn streak(planner: Planner) -> AnyView {
    let state = move || {
        let prompt = planner.prompt.read();
        let (table, is_full) = (planner.table.read(), planner.run.showing.has(Highlight::Streak));
        (
            table.streak().to_vec(),
            streak_row(&table, prompt.card.as_ref()),
            table.steps(),
            table.your_face_down(),
            is_full,
        )
    };
    live(state, |(cards, row, steps, laid, is_full)| {
        let names: Vec<_> = cards.iter().copied().map(words::type_name).collect();
        let said = if names.is_empty() { "empty".to_owned() } else { names.join(", ") };
        let steps = if is_full { "Full!".into() } else { count(steps as usize, "step") };
        view! {
            <div class="ln-streak" class:is-flaring=is_full style=format!("--heat:{}", cards.len())>
                <p class="ln-steps">{icon("streak")}<span><span class="eyebrow">"Streak"</span><b>{steps}</b></span></p>
                <div class="ln-links" role="img" aria-label=format!("Streak: {said}")>{row.into_iter().map(link_view).collect_view()}</div>
                <div class="ln-yours">{laid.map(yours)}</div>
            </div>
        }
        .into_any()
    })
}

fn link_view(link: Link) -> impl IntoView {
    let (state, card) = match link {
        Link::Empty => ("empty", None),
        Link::Played(card) => ("played", Some(card)),
        Link::Next(card) => ("next", Some(card)),
        Link::AtRisk(card) => ("at-risk", Some(card)),
    };
    view! { <span class="ln-link" data-link=state>{card.map(|card| card.map_or_else(|| icon("wild"), thumbnail))}</span> }
}

fn yours(laid: FaceDown) -> impl IntoView {
    let times = (laid.springs > 1).then(|| format!(" ×{}", laid.springs));
    let name = if laid.card == Card::Trap { "TRAP set" } else { "REFLECT" };
    view! {
        <span class="ln-link" data-link="played">{picture(&face(laid.design).picture(), "ln-thumb")}</span>
        <p><span class="eyebrow">{name}</span>" "<b>{if laid.returns { "Hit +" } else { "" }}{laid.strike}{times}</b></p>
    }
}
