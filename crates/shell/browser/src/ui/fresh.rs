//! Changing screens.

use leptos::either::Either;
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
    let mut flipped = false;
    move || {
        let key = key();
        let view = untrack(|| build(key)).into_any();
        input::keep_focus();
        flipped = !flipped;
        if flipped { Either::Left(view) } else { Either::Right(view) }
    }
}
