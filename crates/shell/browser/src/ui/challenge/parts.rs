//! What the sheets of a challenge share.

use std::sync::Arc;

use leptos::prelude::*;
use shell_model::{Pip, Showing};

use crate::ui::Button;

/// Deals the table of a challenge, or goes on with it.
pub(crate) type Start = Arc<dyn Fn() + Send + Sync>;

/// A result under its heading, with `more` below it.
pub(super) fn scorecard(
    heading: &str,
    showing: &Showing,
    is_ahead: bool,
    more: AnyView,
) -> AnyView {
    let pip = |pip: &Pip| view! { <i class=format!("is-{}", pip.id())></i> };
    let class = if is_ahead { "plate scorecard is-ahead" } else { "plate scorecard" };
    view! {
        <div class=class>
            <h3 class="eyebrow">{heading.to_owned()}</h3>
            <strong>{showing.result.clone()}</strong>
            <span class="scorecard__row" aria-hidden="true">{showing.row.iter().map(pip).collect_view()}</span>
            <small>{showing.hints_taken()}</small>
            {more}
        </div>
    }
    .into_any()
}

pub(super) fn paragraph(text: String) -> AnyView {
    view! { <p>{text}</p> }.into_any()
}

pub(super) fn button(class: &'static str, label: String, on_press: Callback<()>) -> AnyView {
    view! { <Button class on_press>{label}</Button> }.into_any()
}
