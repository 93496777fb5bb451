//! What each way into a mode says: that it is new, or how far its unfinished match has come.

use leptos::prelude::*;
use shell::storage;
use shell_model::{Profile, SaveSlot};
use web_sys::Element;

use crate::modes::Mode;

/// Keeps the lobby's link to `mode` up to date. Its `small` holds what changes.
pub(super) fn follow(lobby: &Element, mode: &'static Mode, stored: Trigger) -> Option<()> {
    let link = lobby.query_selector(&format!("[data-way-to={}]", mode.id)).ok()??;
    let label = link.query_selector("small").ok()??;
    let at_rest = label.text_content().unwrap_or_default();
    let how_far = LocalResource::new(move || {
        stored.track();
        how_far(mode, stored)
    });
    Effect::new(move || {
        let Some(how_far) = how_far.get() else { return };
        let is_untried = storage::with(Profile::load).history.tallies_of(mode.id).is_empty();
        _ = link.toggle_attribute_with_force("data-new", is_untried && how_far.is_none());
        _ = link.toggle_attribute_with_force("data-unfinished", how_far.is_some());
        let text = how_far.map_or_else(|| at_rest.clone(), |it| format!("Resume · {it}"));
        if link.has_attribute("aria-label") {
            _ = link.set_attribute("aria-label", &format!("{text}: {}", mode.title));
        }
        label.set_text_content(Some(&text));
    });
    Some(())
}

/// A mode's code is fetched only if it has something stored to read.
async fn how_far(mode: &'static Mode, stored: Trigger) -> Option<String> {
    let recent = storage::with(Profile::load).history.recent;
    if untrack(|| shell::progress::with(|progress| progress.is_behind(mode.id, &recent))) {
        (mode.load().await?.catch_up)();
    }
    storage::with(|store| SaveSlot::is_taken(store, mode.id)).then_some(())?;
    let how_far = (mode.load().await?.unfinished)();
    if how_far.is_none() {
        // It has just been set aside.
        stored.notify();
    }
    how_far
}
