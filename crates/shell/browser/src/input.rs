//! Keys, focus, and the guard that keeps one gesture from counting twice.

use std::cell::Cell;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::ev;
use shell_model::shortcut_key;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, KeyboardEvent, MouseEvent};

use super::{browser, crash, ui};
use leptos::prelude::*;

/// How long after a commit the rest of a double click may still arrive.
const DOUBLE_CLICK_MS: f64 = 500.0;
/// Touch screens don't all number their taps, so after a pointer commits, moves also wait this long.
const DOUBLE_TAP_MS: f64 = 250.0;

thread_local! {
    static POINTER_IN_USE: Cell<bool> = const { Cell::new(false) };
    /// Whether the current run of quick clicks is the one that committed.
    static RUN_HAS_COMMITTED: Cell<bool> = const { Cell::new(false) };
    static POINTER_COMMITTED_AT: Cell<f64> = const { Cell::new(f64::NEG_INFINITY) };
}

pub fn install() {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), "click", options, guard_click).forget();
    EventListener::new_with_options(&window(), "keydown", options, guard_key).forget();
}

fn guard_click(event: &Event) {
    let clicks = event.unchecked_ref::<MouseEvent>().detail();
    POINTER_IN_USE.set(clicks > 0);
    if clicks <= 1 {
        RUN_HAS_COMMITTED.set(false);
    } else if RUN_HAS_COMMITTED.get() && since_commit_ms() < DOUBLE_CLICK_MS {
        swallow(event);
    }
}

fn guard_key(event: &Event) {
    POINTER_IN_USE.set(false);
    if let Some(event) = event.dyn_ref::<KeyboardEvent>()
        && event.repeat()
        && (event.key().chars().count() == 1 || matches!(&*event.key(), "Enter" | "Escape"))
    {
        swallow(event);
    }
}

fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_immediate_propagation();
}

fn since_commit_ms() -> f64 {
    browser::now() - POINTER_COMMITTED_AT.get()
}

/// Notes that this gesture has changed what lies under the pointer, so that the rest of a double
/// click doesn't fall through. Moves, dialogs and navigation do this by themselves.
pub fn commit() {
    if POINTER_IN_USE.replace(false) {
        RUN_HAS_COMMITTED.set(true);
        POINTER_COMMITTED_AT.set(browser::now());
    }
}

/// How much longer the next move must wait.
pub(super) fn settling_ms() -> u32 {
    (DOUBLE_TAP_MS - since_commit_ms()).max(0.0) as u32
}

/// Offers each key to `handle`, which says whether it took it, while the calling component lives
/// and no dialog is above it. Keys with a modifier never arrive, nor do repeats but of the arrows.
pub fn on_key(handle: impl Fn(&str) -> bool + 'static) {
    let layer = ui::Layer::current();
    let listener = window_event_listener(ev::keydown, move |event| {
        let modified = event.ctrl_key() || event.meta_key() || event.alt_key();
        let key = shortcut_key(&event.key(), &event.code(), event.shift_key());
        let offered = !modified && !event.default_prevented() && untrack(|| layer.is_top());
        if offered && !crash::has_happened() && untrack(|| handle(&key)) {
            event.prevent_default();
        }
    });
    on_cleanup(|| listener.remove());
}

/// Focuses the first match of `selector`, and says whether there was one.
pub fn focus(selector: &str) -> bool {
    let element = document().query_selector(selector).ok().flatten();
    element.is_some_and(|element| element.unchecked_into::<HtmlElement>().focus().is_ok())
}

/// Gives the focus to the screen as a whole if nothing has it by the next frame, as when the control
/// that had it has gone with the screen before.
pub(crate) fn keep_focus() {
    request_animation_frame(|| {
        let page = document();
        let is_lost = page.active_element() == page.body().map(Into::into);
        // A frame must not take the focus from the page around it.
        if is_lost
            && page.has_focus() == Ok(true)
            && let Ok(Some(screen)) = page.query_selector("main")
        {
            _ = screen.set_attribute("tabindex", "-1");
            focus("main");
        }
    });
}
