//! The player's five cards.

use last_hand::{Card, HAND_SIZE};

use super::Session;
use super::card::card;
use super::choice::Choice;
use super::director::Showing;
use crate::prelude::*;

pub(crate) fn hand(session: Session, choice: Choice, showing: Showing) -> AnyView {
    let slots: Vec<_> = (0..HAND_SIZE).map(|index| slot(session, choice, showing, index)).collect();
    view! { <div class="lh-hand" role="group" aria-label="Your hand">{slots}</div> }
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
            class=move || classes("lh-slot", &[("is-drawn", drawn().is_some())])
            style=format!("--slot:{index}")
            aria-label=name
            aria-keyshortcuts=(index + 1).to_string()
            aria-pressed=move || (choice.slot() == Some(index)).to_string()
            aria-disabled=move || (!choice.is_open()).to_string()
            on:click=move |_| choice.press(index)
        >
            {move || card(held.get(), rules)}
        </button>
    }
}
