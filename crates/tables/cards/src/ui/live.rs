//! When a view is drawn.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

/// Draws what `read` returns, and patches the same elements whenever that changes.
pub fn live<T: Clone + PartialEq + Send + Sync + 'static>(
    read: impl Fn() -> T + Send + Sync + 'static,
    draw: impl Fn(T) -> AnyView + Send + 'static,
) -> AnyView {
    let value = Memo::new(move |_| read());
    redrawn(Box::new(move || draw(value.get())))
}

/// Draws in a task of its own, so that a large screen is built in short steps.
pub fn later(draw: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let is_due = RwSignal::new(false);
    Timeout::new(0, move || _ = is_due.try_set(true)).forget();
    redrawn(Box::new(move || if is_due.get() { untrack(&draw) } else { ().into_any() }))
}

/// Every caller shares this one copy of the code behind a reactive view.
fn redrawn(draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    draw.into_any()
}
