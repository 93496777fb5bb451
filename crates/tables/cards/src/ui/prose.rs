//! What is read in a sheet.

use last_hand::Card;
use leptos::prelude::*;

use super::pieces::{marked, picture};
use crate::face::Face;

/// A picture beside a name and what it does.
pub fn entry(picture: AnyView, name: &'static str, text: &str, more: AnyView) -> AnyView {
    view! {
        <span class="lh-entry">{picture}<span><strong>{name}</strong>" "<span>{marked(text)}</span>{more}</span></span>
    }
    .into_any()
}

/// How to play: each rule under its heading, and then what each card does.
pub fn help(rules: &[(&'static str, String)], card_text: &dyn Fn(Card) -> String) -> AnyView {
    let rule = |(heading, text): &(&'static str, String)| {
        let heading = (!heading.is_empty()).then(|| view! { <h3 class="eyebrow">{*heading}</h3> });
        view! { {heading}<p>{marked(text)}</p> }
    };
    let card = |card: Card| {
        entry(
            picture(&Face::from(card).picture(), ""),
            card.name(),
            &card_text(card),
            ().into_any(),
        )
    };
    view! {
        <div class="lh lh-prose">
            {rules.iter().map(rule).collect_view()}
            <h3 class="eyebrow">"The seven cards"</h3>
            <div class="lh-entries">{Card::ALL.map(card)}</div>
        </div>
    }
    .into_any()
}
