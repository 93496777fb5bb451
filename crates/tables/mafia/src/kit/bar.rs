//! The status bar, and the tools that are always one tap away.

use leptos::prelude::*;
use midnight_table::Side;
use shell::Billing;
use shell::ui::{Button, Icon, Picture};

use super::pictures::Emblem;
use crate::display::Banner;

#[component]
pub(super) fn Bar(
    title: &'static str,
    /// A booked table goes by this, in place of `title`.
    billing: Option<Billing>,
    banner: Memo<Banner>,
    instruction: Memo<String>,
) -> impl IntoView {
    let count = |(side, alive): (Side, String)| {
        view! { <li><Emblem of=side />{side.name()}" "<b>{alive}</b></li> }
    };
    let status = move || {
        let Banner { icon, title, aside, counts, .. } = banner.get();
        view! {
            {pill(icon, title, aside)}
            <ul class="mt-counts" aria-label="Alive">{counts.into_iter().map(count).collect_view()}</ul>
        }
    };
    let heading = match billing {
        Some(Billing { title, goal, .. }) => {
            view! { <div class="mt-billing"><h1>{title}</h1><p>"Goal: "<b>{goal}</b></p></div> }.into_any()
        }
        None => view! {
            <h1 class="mt-brand"><Picture art="midnight-table/emblems/moon" class="mt-emblem" />{title}</h1>
        }
        .into_any(),
    };
    view! {
        <header class="mt-bar plate">
            {heading}
            {status}
            <p class="mt-instruction">{instruction}</p>
        </header>
    }
}

pub(super) fn pill(icon: &'static str, title: String, aside: String) -> impl IntoView {
    view! { <p class="mt-pill"><Icon art=icon /><b>{title}</b>" "<small>{aside}</small></p> }
}

/// A round button that shows only its icon.
#[component]
pub fn Tool(
    icon: &'static str,
    name: &'static str,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! { <Button class="button button--quiet button--round mt-tool" icon name=name.to_owned() on_press /> }
}
