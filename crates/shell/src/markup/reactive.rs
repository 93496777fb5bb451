//! Effects, and views that follow signals in ways that a plain closure doesn't.

use leptos::either::Either;
use leptos::html::Div;
use leptos::prelude::{
    AnyView, Effect, Get, IntoAny as Erase, Mountable, NodeRef, Render, untrack,
};

use super::IntoAny;

/// Runs once the view is on the page, and again whenever a signal that it read changes.
pub fn effect(run: impl FnMut() + 'static) {
    let run: Box<dyn FnMut()> = Box::new(run);
    Effect::new(run);
}

/// Calls `changed` whenever a signal that `track` reads changes, but not at first.
pub fn on_change(track: impl Fn() + 'static, changed: impl Fn() + 'static) {
    let mut has_run = false;
    effect(move || {
        track();
        if std::mem::replace(&mut has_run, true) {
            untrack(&changed);
        }
    });
}

/// Like a closure in a view, but each result gets new elements. Leptos would patch the old ones,
/// and carry focus, scroll and running animations from one screen into the next.
pub fn fresh(mut build: impl FnMut() -> AnyView + Send + 'static) -> AnyView {
    fn replace(view: AnyView, flipped: bool) -> AnyView {
        Erase::into_any(if flipped { Either::Left(view) } else { Either::Right(view) })
    }
    let mut flipped = false;
    IntoAny::into_any(move || {
        flipped = !flipped;
        replace(build(), flipped)
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Newest {
    First,
    Last,
}

/// Fills `list` with an entry for each index below `length`, which never falls. Entries are built
/// once, so a long log costs no more to add to, and a screen reader hears only what is new.
pub fn growing(
    list: NodeRef<Div>,
    newest: Newest,
    length: impl Fn() -> usize + 'static,
    entry: impl Fn(usize) -> AnyView + 'static,
) {
    let mut entries = Vec::new();
    effect(move || {
        let Some(list) = list.get() else { return };
        for index in entries.len()..length() {
            let mut built = untrack(|| entry(index)).build();
            built.mount(&list, list.first_child().filter(|_| newest == Newest::First).as_ref());
            entries.push(built);
        }
    });
}
