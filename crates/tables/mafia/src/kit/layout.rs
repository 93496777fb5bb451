//! The room, and the stage in it that the table is centred on.

use game_core::Game;
use gloo_events::{EventListener, EventListenerOptions};
use leptos::context::Provider;
use leptos::html::Div;
use leptos::prelude::*;
use shell::{Page, PageChoices, Venue};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::scene::{Backcloth, Light};

/// The element that the 3D table is centred on.
#[derive(Clone, Copy)]
struct StageRef(NodeRef<Div>);

/// Fills the window, with the 3D table under whichever [`Stage`] is among its children.
#[component]
pub fn Room(
    #[prop(into)] light: Signal<Light>,
    /// The setup screen's closer camera.
    #[prop(into)]
    close_up: Signal<bool>,
    /// How many seats there are, so that the chips and drinks move when they do.
    #[prop(into)]
    seats: Signal<usize>,
    children: Children,
) -> impl IntoView {
    let stage = NodeRef::new();
    view! {
        <div class="mt">
            <div class="mt-room">
                <Backcloth light stage close_up seats />
                <Provider value=StageRef(stage)>{children()}</Provider>
            </div>
        </div>
    }
}

/// The room of a deck's page, lit for the match on screen.
pub fn room<P: Page>(
    venue: Venue<P>,
    light_for: fn(&<P::Game as Game>::View) -> Light,
    players: fn(&PageChoices<P>) -> usize,
    screen: Children,
) -> AnyView {
    let light = Memo::new(move |_| {
        venue.session().map_or(Light::Lamp, |session| light_for(&session.view.read()))
    });
    let close_up = Signal::derive(move || venue.session().is_none());
    let seats = Signal::derive(move || players(&venue.choices.read()));
    view! { <Room light close_up seats children=screen /> }.into_any()
}

#[component]
pub fn Stage(children: Children) -> impl IntoView {
    let StageRef(stage) = use_context().unwrap_or_else(|| StageRef(NodeRef::new()));
    view! { <div class="mt-stage" node_ref=stage>{children()}</div> }
}

/// Brings the table, the main button and the newest line back into view when the phase changes.
/// It leaves alone what was never scrolled, since to scroll is to force a layout.
pub(super) fn scroll_back_on(phase: Memo<&'static str>) {
    let scrolled = StoredValue::new_local(Vec::<Element>::new());
    let options = EventListenerOptions::run_in_capture_phase();
    let listener = EventListener::new_with_options(&window(), "scroll", options, move |event| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let is_ours = |element: &Element| element.matches(".mt, .mt-side, .mt-log") == Ok(true);
        let new = target.filter(|it| is_ours(it) && !scrolled.read_value().contains(it));
        scrolled.write_value().extend(new);
    });
    StoredValue::new_local(listener);
    Effect::new(move || {
        phase.track();
        scrolled.write_value().drain(..).for_each(|scroller| scroller.set_scroll_top(0));
    });
}
