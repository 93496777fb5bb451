//! The room, and where the bar, the table and the sidebar go in it.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::context::Provider;
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::scene::{Light, Scene};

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
                <Scene light stage close_up seats />
                <Provider value=StageRef(stage)>{children()}</Provider>
            </div>
        </div>
    }
}

/// Holds a [`super::Bar`], a [`Stage`], a [`Sidebar`] and the [`super::Tools`].
#[component]
pub fn Table(
    /// For stylesheets, which know `role-reveal`, `night`, `discussion`, `voting` and `results`.
    #[prop(into)]
    phase: Signal<&'static str>,
    children: Children,
) -> impl IntoView {
    let phase = Memo::new(move |_| phase.get());
    scroll_back_on(phase);
    view! { <main class="mt-table" data-phase=phase>{children()}</main> }
}

#[component]
pub fn Stage(children: Children) -> impl IntoView {
    let StageRef(stage) = use_context().unwrap_or_else(|| StageRef(NodeRef::new()));
    view! { <div class="mt-stage" node_ref=stage>{children()}</div> }
}

#[component]
pub fn Sidebar(children: Children) -> impl IntoView {
    view! { <div class="mt-side">{children()}</div> }
}

/// Brings the table, the main button and the newest line back into view when the phase changes.
/// It leaves alone what was never scrolled, since to scroll is to force a layout.
fn scroll_back_on(phase: Memo<&'static str>) {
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
