//! A radio button for a game's setup screen.

use std::sync::Arc;

use crate::prelude::*;
use crate::shell::{Host, Page, PageChoices};

/// What choosing an option does to the choices.
pub(crate) type Choose<P> = Arc<dyn Fn(&mut PageChoices<P>) + Send + Sync>;

/// A radio with `face` as its label. It is checked whenever choosing it would change nothing.
pub(crate) fn radio<P: Page>(
    host: Host<P>,
    group: &'static str,
    class: &'static str,
    face: AnyView,
    choose: Choose<P>,
) -> AnyView {
    let try_on = Arc::clone(&choose);
    let is_chosen = move || {
        let mut choices = host.choices.get();
        try_on(&mut choices);
        host.choices.read() == choices
    };
    let on_change = move |_| host.choices.update(&*choose);
    view! {
        <label class=class>
            <input type="radio" name=group prop:checked=is_chosen on:change=on_change />
            {face}
        </label>
    }
}
