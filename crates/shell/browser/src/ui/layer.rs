//! The stack of dialogs over the page.

use std::cell::Cell;

use leptos::prelude::*;

/// The page itself, or one of the dialogs stacked on it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Layer(u32);

/// An open dialog, with the way to dismiss it if it has one.
type Open = (Layer, Option<Callback<()>>);

thread_local! {
    static OPEN: ArcRwSignal<Vec<Open>> = ArcRwSignal::default();
    static OPENED: Cell<u32> = const { Cell::new(0) };
}

impl Layer {
    /// The layer that the calling component is on.
    pub(crate) fn current() -> Self {
        use_context().unwrap_or_default()
    }

    /// Reactive.
    pub(crate) fn is_top(self) -> bool {
        OPEN.with(|open| open.read().last().map(|&(top, _)| top).unwrap_or_default()) == self
    }

    /// A new top layer, which lasts as long as the calling component.
    pub(super) fn push(on_close: Option<Callback<()>>) -> Self {
        OPENED.set(OPENED.get() + 1);
        let layer = Self(OPENED.get());
        OPEN.with(|open| open.write().push((layer, on_close)));
        on_cleanup(move || OPEN.with(|open| open.write().retain(|&(other, _)| other != layer)));
        layer
    }

    /// Dismisses the top dialog if it can be, and counts those below it that also can.
    pub(crate) fn close_top() -> Option<usize> {
        let mut open = OPEN.with(GetUntracked::get_untracked);
        open.pop()?.1?.try_run(())?;
        Some(open.iter().filter(|(_, on_close)| on_close.is_some()).count())
    }
}
