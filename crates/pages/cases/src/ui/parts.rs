//! Small pictures that several screens use.

use cases::{Claim, MOST_STARS, Mark};
use leptos::prelude::*;
use mafia_table::kit::icons;
use shell::ui::{Icon, Picture};

use crate::model::{GODFATHER_EMBLEM, MAFIA_EMBLEM, emblem};

#[component]
pub(super) fn StarRow(count: u32) -> impl IntoView {
    let star =
        |index| view! { <span class:earned={index < count}><Icon art="cases/star" /></span> };
    view! {
        <span class="cs-stars" role="img" aria-label=format!("{count} of {MOST_STARS} stars")>
            {(0..MOST_STARS).map(star).collect_view()}
        </span>
    }
}

/// A role's emblem and name, in its colour.
#[component]
pub(super) fn ClaimTag(claim: Claim) -> impl IntoView {
    view! {
        <span class="cs-claim" style=hue(claim.id())>
            <Picture art=emblem(claim) class="mt-emblem" />
            {claim.name()}
        </span>
    }
}

pub(super) fn mark_picture(mark: Mark) -> AnyView {
    match mark {
        Mark::Blank => view! { <Icon art="cases/blank" /> }.into_any(),
        Mark::Town => view! { <Icon art=icons::TICK /> }.into_any(),
        Mark::Mafia => view! { <Picture art=MAFIA_EMBLEM /> }.into_any(),
        Mark::Godfather => view! { <Picture art=GODFATHER_EMBLEM /> }.into_any(),
    }
}

/// The style that gives an element the colour of a claim or a grade.
pub(super) fn hue(id: &str) -> String {
    format!("--hue:var(--cs-{id})")
}

pub(super) fn paragraphs(texts: Vec<String>) -> impl IntoView {
    texts.into_iter().map(|text| view! { <p>{text}</p> }).collect_view()
}
