//! Small components that the screens are built from.

use leptos::either::EitherOf3;
use leptos::prelude::*;
use shell::ui::Picture;

use crate::model::health::{Health, Span};

/// One of the pictures in `art/last-hand/icons`.
#[component]
pub fn Glyph(name: &'static str) -> impl IntoView {
    view! { <Picture art=format!("last-hand/icons/{name}") class="lh-icon" /> }
}

#[component]
pub fn Star() -> impl IntoView {
    view! { <span class="lh-star"></span> }
}

/// A round crop of a face.
#[component]
pub fn Portrait(
    /// What the names of the character's pictures begin with: `last-hand/cast/vega`.
    character: &'static str,
    #[prop(optional, into)] is_out: Signal<bool>,
) -> impl IntoView {
    let art = move || format!("{character}-{}", if is_out.get() { "out" } else { "idle" });
    view! { <span class="lh-portrait"><Picture art /></span> }
}

#[component]
pub fn HpBar(
    #[prop(into)] health: Signal<Health>,
    /// Where a move would leave the HP. The part at stake is striped.
    #[prop(optional, into)]
    after: Signal<Option<Span>>,
) -> impl IntoView {
    let at_stake = move || {
        let style = health.get().change_style(after.get()?);
        Some(view! { <span class="lh-bar-change" style=style></span> })
    };
    view! { <span class="lh-bar" style=move || health.get().style()>{at_stake}</span> }
}

/// A figure's name and HP, and what a move would leave of it.
#[component]
pub fn Plate(
    #[prop(into)] name: String,
    #[prop(into)] health: Signal<Health>,
    #[prop(optional, into)] after: Signal<Option<Span>>,
    #[prop(optional, into)] is_out: Signal<bool>,
) -> impl IntoView {
    let hp = move || match (health.get(), after.get()) {
        _ if is_out.get() => EitherOf3::A(view! { <span class="lh-plate-out">"ELIMINATED"</span> }),
        (now, None) => EitherOf3::B(
            view! { <span class="lh-plate-hp" style=now.style()><b>{now.hp}</b>" HP"</span> },
        ),
        (now, Some(after)) => EitherOf3::C(view! {
            <span class="lh-plate-hp is-preview" style=Health { hp: after.least, ..now }.style()>
                <span>{format!("{} ", now.hp)}</span>
                <b>{format!("→{after}")}</b>
            </span>
        }),
    };
    view! {
        <span class="lh-plate" class:is-out=is_out>
            <b>{name}</b>
            {hp}
            <HpBar health after />
        </span>
    }
}
