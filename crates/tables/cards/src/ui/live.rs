//! When a view is drawn.

use leptos::prelude::*;

/// Draws what `read` returns, and patches the same elements whenever that changes.
pub fn live<T: Clone + PartialEq + Send + Sync + 'static>(
    read: impl Fn() -> T + Send + Sync + 'static,
    draw: impl Fn(T) -> AnyView + Send + 'static,
) -> AnyView {
    let value = Memo::new(move |_| read());
    redrawn(Box::new(move || draw(value.get())))
}

/// Every caller shares this one copy of the code behind a reactive view.
fn redrawn(draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    draw.into_any()
}
