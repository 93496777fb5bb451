//! The player's five cards.

use std::cell::Cell;

use last_hand::HAND_SIZE;
use leptos::html::Div;
use leptos::prelude::*;
use shell::{SizeWatch, input};

use super::card::Print;
use super::focus::focus_soon;
use super::live::live;
use crate::canvas::area_on;
use crate::geometry::{Point, point};

thread_local! {
    /// Where the cards lie on the screen. Asking as one is thrown would force a layout.
    static MIDDLES: Cell<[Point; HAND_SIZE]> = const { Cell::new([point(0.0, 0.0); HAND_SIZE]) };
}

const SCREEN: &str = ".lh-screen";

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
    let (hand, sizes) = (NodeRef::<Div>::new(), SizeWatch::new(measure));
    Effect::new(move || {
        let (hand, screen) = (hand.get(), document().query_selector(SCREEN).ok().flatten());
        sizes.watch(hand.iter().map(|it| &***it).chain(&screen));
    });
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
    view! { <div class="lh-hand" node_ref=hand role="group" aria-label="Your hand">{(0..HAND_SIZE).map(button).collect_view()}</div> }
}

pub fn focus_slot(slot: usize) {
    input::focus(&selector(slot));
}

pub(crate) fn slot_middle(slot: usize) -> Point {
    MIDDLES.get()[slot]
}

fn measure() {
    let find = |selector: &str| document().query_selector(selector).ok().flatten();
    let area = |slot| Some(area_on(&find(SCREEN)?, &find(&selector(slot))?));
    let middle = |slot| area(slot).map(|it| it.corner + it.size * 0.5).unwrap_or_default();
    MIDDLES.set(std::array::from_fn(middle));
}

fn selector(slot: usize) -> String {
    format!(".lh-slot:nth-child({})", slot + 1)
}
