//! The player's five cards.

use last_hand::{Card, HAND_SIZE};
use leptos::prelude::*;

use super::Session;
use super::card::card;
use super::choice::Choice;
use super::director::Showing;
use super::markup::{classes, live, live_text};

pub(super) fn hand(session: Session, choice: Choice, showing: Showing) -> AnyView {
    let slots: Vec<_> = (0..HAND_SIZE).map(|index| slot(session, choice, showing, index)).collect();
    view! { <div class="lh-hand" role="group" aria-label="Your hand">{slots}</div> }.into_any()
}

fn slot(session: Session, choice: Choice, showing: Showing, index: usize) -> AnyView {
    let rules = session.setup().rules;
    let drawn = move || showing.drawn.get().filter(|&(slot, _)| slot == index);
    let held: Memo<Card> = Memo::new(move |_| {
        drawn().map_or_else(|| session.view.read().hand[index], |(_, card)| card)
    });
    let name = move || format!("{}: {}", held.get().name(), held.get().text(rules).rule);
    view! {
        <button
            type="button"
            class=live_text(move || classes("lh-slot", &[("is-drawn", drawn().is_some())]))
            style=format!("--slot:{index}")
            aria-label=live_text(name)
            aria-keyshortcuts=(index + 1).to_string()
            aria-pressed=live_text(move || (choice.slot() == Some(index)).to_string())
            aria-disabled=live_text(move || (!choice.is_open()).to_string())
            on:click=move |_| choice.press(index)
        >
            {live(move || card(held.get(), rules))}
        </button>
    }
    .into_any()
}
