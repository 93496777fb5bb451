//! The player's five cards.

use last_hand::{Card, CardText, HAND_SIZE, Rules};
use leptos::prelude::*;

use super::Session;
use super::choice::Choice;
use super::presenter::Showing;
use crate::kit::CardFace;

#[component]
pub(super) fn Hand(session: Session, choice: Choice, showing: Showing) -> impl IntoView {
    let slot = |index| view! { <Slot session choice showing index /> };
    view! {
        <div class="lh-hand" role="group" aria-label="Your hand">
            {(0..HAND_SIZE).map(slot).collect_view()}
        </div>
    }
}

#[component]
fn Slot(session: Session, choice: Choice, showing: Showing, index: usize) -> impl IntoView {
    let rules = session.setup().rules;
    let drawn = move || showing.drawn.get().filter(|&(slot, _)| slot == index);
    let held = Memo::new(move |_| {
        drawn().map_or_else(|| session.view.read().hand[index], |(_, card)| card)
    });
    let is_asked_for = move || choice.lesson.get().is_some_and(|it| it.card == Some(held.get()));
    view! {
        <button
            type="button"
            class="lh-slot"
            class:is-drawn=move || drawn().is_some()
            class:is-asked-for=is_asked_for
            style=format!("--slot:{index}")
            aria-label=move || format!("{}: {}", held.get().name(), held.get().text(rules).rule)
            aria-keyshortcuts=(index + 1).to_string()
            aria-pressed=move || (choice.slot() == Some(index)).to_string()
            aria-disabled=move || (!choice.is_open()).to_string()
            on:click=move |_| choice.press(index)
        >
            {move || view! { <PrintedCard card=held.get() rules /> }}
        </button>
    }
}

/// A card with the text that it has under `rules`.
#[component]
pub(super) fn PrintedCard(card: Card, rules: Rules) -> impl IntoView {
    let CardText { name, value, short, rule, hazard } = card.text(rules);
    view! { <CardFace card name value short rule hazard /> }
}
