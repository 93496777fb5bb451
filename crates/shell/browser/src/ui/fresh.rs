//! Changing screens.

use std::mem;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::input;

/// Shows `build` of the latest `key`, with new elements whenever that changes.
///
/// A plain closure in a view would patch the old elements, and so carry focus, scroll and running
/// animations from one screen into the next. Signals that `build` reads are not followed.
pub fn fresh<K, V: IntoView + 'static>(
    key: impl Fn() -> K + Send + 'static,
    build: impl Fn(K) -> V + Send + 'static,
) -> impl IntoView {
    anew(Box::new(move || {
        let key = key();
        untrack(|| build(key)).into_any()
    }))
}

/// The old elements go before the new ones are built. Removing the one with the focus makes the
/// browser lay out the page, which would otherwise hold both screens.
fn anew(draw: Box<dyn Fn() -> AnyView + Send>) -> impl IntoView {
    let (cleared, mut is_shown) = (ArcTrigger::new(), false);
    move || {
        if mem::take(&mut is_shown) {
            cleared.track();
            cleared.notify();
            return None;
        }
        is_shown = true;
        let view = draw();
        input::keep_focus();
        Some(view)
    }
}

/// Draws in a task of its own, so that a large screen is built in short steps.
pub fn later(draw: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    when_due(Box::new(draw))
}

fn when_due(draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    let is_due = RwSignal::new(false);
    StoredValue::new_local(Timeout::new(0, move || is_due.set(true)));
    (move || is_due.get().then(|| untrack(&draw))).into_any()
}
