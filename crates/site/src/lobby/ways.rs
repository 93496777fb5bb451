//! What each way into a mode says: that it is new, or how far its unfinished match has come.

use leptos::prelude::*;
use leptos::task::spawn_local;
use shell::storage;
use shell_model::Unfinished;
use web_sys::Element;

use crate::modes::Mode;

/// Keeps the lobby's link to `mode` up to date. Its `small` holds what changes.
pub(super) fn follow(lobby: &Element, mode: &'static Mode) -> Option<()> {
    let link = lobby.query_selector(&format!("[data-way-to={}]", mode.id)).ok()??;
    let label = link.query_selector("small").ok()??;
    let at_rest = label.text_content().unwrap_or_default();
    Effect::new(move |was_behind: Option<bool>| {
        let today = shell::today();
        let unfinished = storage::watch(|store| Unfinished::to_resume(store, mode.id, today));
        let is_untried = !storage::ledger(|ledger| ledger.has_played(mode.id));
        _ = link.toggle_attribute_with_force("data-new", is_untried && unfinished.is_none());
        _ = link.toggle_attribute_with_force("data-unfinished", unfinished.is_some());
        let text = unfinished.map_or_else(|| at_rest.clone(), resume_label);
        if link.has_attribute("aria-label") {
            _ = link.set_attribute("aria-label", &format!("{text}: {}", mode.title));
        }
        label.set_text_content(Some(&text));

        // A mode's code is fetched only for what an earlier release stored.
        let is_behind = storage::with(|store| shell_model::is_behind(store, mode.id));
        if is_behind && was_behind != Some(true) {
            spawn_local(async { _ = mode.replays().await.map(|replays| (replays.catch_up)()) });
        }
        is_behind
    });
    Some(())
}

fn resume_label(Unfinished { how_far, .. }: Unfinished) -> String {
    if how_far.is_empty() { "Resume".to_owned() } else { format!("Resume · {how_far}") }
}
