//! Radio buttons whose label is their whole face.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{Page, PageChoices, Venue};

#[component]
pub fn Radio(
    group: &'static str,
    class: &'static str,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_choose: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <label class=class>
            <input type="radio" name=group prop:checked=checked on:change=move |_| on_choose.run(()) />
            {children()}
        </label>
    }
}

/// A choice on a setup screen. It is checked whenever choosing it would change nothing.
#[component]
pub fn SetupRadio<P: Page>(
    venue: Venue<P>,
    group: &'static str,
    class: &'static str,
    choose: impl Fn(&mut PageChoices<P>) + Send + Sync + 'static,
    children: Children,
) -> impl IntoView {
    let choose = Arc::new(choose);
    let try_on = Arc::clone(&choose);
    let checked = Signal::derive(move || {
        let mut choices = venue.choices.get();
        try_on(&mut choices);
        venue.choices.read() == choices
    });
    view! { <Radio group class checked on_choose=move || venue.choose(&*choose) children /> }
}
