//! Replacing a view whole.

use leptos::either::Either;
use leptos::prelude::*;

/// Like a reactive closure in a view, but each result gets new elements. Leptos would patch the
/// old ones, and carry focus, scroll and running animations from one screen into the next.
pub(crate) fn fresh(mut build: impl FnMut() -> AnyView + Send + 'static) -> AnyView {
    let mut flipped = false;
    (move || {
        flipped = !flipped;
        if flipped { Either::Left(build()) } else { Either::Right(build()) }
    })
    .into_any()
}
