//! The player's settings, choices and tips, as the page follows them.

use game_core::Options;
use leptos::prelude::*;
use shell_model::Preferences;

use crate::storage;

thread_local! {
    static CURRENT: ArcRwSignal<Preferences> = ArcRwSignal::new(storage::with(Preferences::load));
}

pub(crate) fn install() {
    window_event_listener(leptos::ev::storage, |event| {
        if event.key().is_none_or(|key| key.ends_with(Preferences::NAME)) {
            reload();
        }
    });
}

/// Reactive.
pub fn with<T>(read: impl FnOnce(&Preferences) -> T) -> T {
    CURRENT.with(|current| current.with(read))
}

/// Choices that a page keeps under a `name` of its own, apart from its setup.
pub fn choices<O: Options>(name: &str) -> O {
    untrack(|| with(|preferences| preferences.choices(name)))
}

pub fn remember_choices(name: &str, choices: &impl Options) {
    update(&mut |preferences| preferences.remember_choices(name, choices));
}

pub fn mark_tip_given(id: &str) {
    update(&mut |preferences| preferences.mark_tip_given(id));
}

/// Follows a change that was made to the stored preferences.
pub fn reload() {
    update(&mut |_| {});
}

pub(crate) fn update(change: &mut dyn FnMut(&mut Preferences)) {
    let stored = storage::with(|store| Preferences::update(store, change));
    if untrack(|| with(|current| *current != stored)) {
        CURRENT.with(|current| current.set(stored));
    }
}
