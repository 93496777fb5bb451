//! The player's five cards.

use last_hand::HAND_SIZE;
use leptos::prelude::*;
use shell::input;
use web_sys::Element;

use super::card::Print;
use super::focus::focus_soon;
use super::live::live;

/// One place in the hand.
#[derive(Clone, PartialEq)]
pub struct Slot {
    pub print: Option<Print>,
    /// As it is read out.
    pub name: String,
    pub is_enabled: bool,
    pub is_picked: bool,
    pub class: &'static str,
}

/// It takes the focus when it appears.
#[component]
pub fn Hand(
    /// Reactive.
    state: Callback<usize, Slot>,
    on_press: Callback<usize>,
) -> impl IntoView {
    focus_soon(".lh-slot");
    let button = move |index: usize| {
        let state = Memo::new(move |_| state.run(index));
        view! {
            <button
                type="button"
                class=move || format!("lh-slot {}", state.read().class)
                style=format!("--slot:{index}")
                aria-label=move || state.read().name.clone()
                aria-keyshortcuts=(index + 1).to_string()
                aria-pressed=move || state.read().is_picked.to_string()
                aria-disabled=move || (!state.read().is_enabled).to_string()
                on:click=move |_| on_press.run(index)
            >
                {live(move || state.read().print.clone(), |print| print.map(Print::draw).into_any())}
            </button>
        }
    };
    view! { <div class="lh-hand" role="group" aria-label="Your hand">{(0..HAND_SIZE).map(button).collect_view()}</div> }
}

pub fn focus_slot(slot: usize) {
    input::focus(&selector(slot));
}

pub(crate) fn slot_element(slot: usize) -> Option<Element> {
    document().query_selector(&selector(slot)).ok()?
}

fn selector(slot: usize) -> String {
    format!(".lh-slot:nth-child({})", slot + 1)
}
