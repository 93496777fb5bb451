//! The part of the lobby that never changes. It is `static/lobby.html`, which the build puts
//! into `index.html` so that it is painted before this code arrives.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

thread_local! {
    /// As it was before the live part was filled in.
    static UNTOUCHED: Element = copy(&first().expect("index.html holds the lobby"));
}

/// The one that came in `index.html`, until it is used.
fn first() -> Option<Element> {
    document().get_element_by_id("lobby")
}

fn copy(element: &Element) -> Element {
    element.clone_node_with_deep(true).expect("an element can be copied").unchecked_into()
}

/// Puts it on the page, for as long as the calling component lives.
pub(super) fn show() -> Element {
    let holder = UNTOUCHED.with(|untouched| first().unwrap_or_else(|| copy(untouched)));
    _ = holder.remove_attribute("id");
    _ = holder.remove_attribute("hidden");
    if let Some(body) = document().body().filter(|_| !holder.is_connected()) {
        _ = body.prepend_with_node_1(&holder);
    }
    let lobby = holder.first_element_child().expect("the markup has a root");
    let shown = StoredValue::new_local(holder);
    on_cleanup(move || shown.read_value().remove());
    lobby
}

/// For a visit that begins in a game.
pub(crate) fn put_away() {
    if let Some(first) = UNTOUCHED.with(|_| first()) {
        first.remove();
    }
}
