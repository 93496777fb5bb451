//! Whether the player can see the table. While they can't, the match waits and scenes rest.

use gloo_events::EventListener;

use leptos::prelude::*;

thread_local! {
    static HIDDEN: ArcRwSignal<bool> = ArcRwSignal::new(document().hidden());
    static COVERS: ArcRwSignal<u32> = ArcRwSignal::new(0);
}

pub fn install() {
    let follow = |_: &_| HIDDEN.with(|hidden| hidden.set(document().hidden()));
    EventListener::new(&document(), "visibilitychange", follow).forget();
}

/// Whether the tab is in the background. Reactive.
pub fn is_hidden() -> bool {
    HIDDEN.with(Get::get)
}

/// Whether the tab is in the background or a dialog of the shell covers the table. Reactive.
pub fn is_away() -> bool {
    is_hidden() | (COVERS.with(Get::get) > 0)
}

/// Counts the table as covered for as long as the calling component lives.
pub(super) fn cover() {
    COVERS.with(|covers| covers.update(|count| *count += 1));
    on_cleanup(|| COVERS.with(|covers| covers.update(|count| *count -= 1)));
}
