//! The player's role: the card that flips, and what only they know.

use leptos::prelude::*;
use shell::ui::{Button, Icon};

use super::pictures::TwoSides;
use super::{RoleLook, Secret, Tint, icons};

#[component]
pub fn RolePanel(
    /// None while the card is face down.
    #[prop(into)]
    role: Signal<Option<RoleLook>>,
    /// The card has never been turned, so its button is the main one.
    #[prop(into)]
    is_unseen: Signal<bool>,
    /// Shown only with the role.
    #[prop(into)]
    secrets: Signal<Vec<Secret>>,
    #[prop(into)] on_turn: Callback<()>,
) -> impl IntoView {
    let role = Memo::new(move |_| role.get());
    let side = move || role.get().map(|role| role.side);
    let power = move || match role.get() {
        Some(role) => role.description,
        None if is_unseen.get() => "Nobody else will see it.",
        None => "Look whenever you like.",
    };
    let row = |Secret { term, text, tint }| {
        view! { <div><dt>{term}</dt><dd data-tint=tint.map(Tint::id)>{text}</dd></div> }
    };
    let secrets = move || {
        let rows = role.get().map(|_| secrets.get()).filter(|rows| !rows.is_empty())?;
        Some(view! { <dl class="mt-secrets">{rows.into_iter().map(row).collect_view()}</dl> })
    };
    let class = move || if is_unseen.get() { "mt-button primary" } else { "mt-button" };
    view! {
        <section class="mt-role mt-glass" aria-label="Your role">
            <Flip role on_turn />
            <div class="mt-role-text">
                <p class="mt-eyebrow">"Your role"</p>
                <h2>{move || role.get().map_or("Face down", |role| role.name)}</h2>
                <p class="mt-tinted" data-tint=move || side().map(|side| side.id())>
                    {move || side().map(|side| format!("Team {}", side.name()))}
                </p>
            </div>
            <p class="mt-power">{power}</p>
            <Button class on_press=on_turn>
                <Icon art=move || role.get().map_or(icons::EYE, |_| icons::EYE_SHUT) />
                {move || role.get().map_or("Reveal role", |_| "Hide role")}
            </Button>
            {secrets}
        </section>
    }
}

/// The same card, large in the [`super::Centre`].
#[component]
pub fn DealtCard(
    #[prop(into)] role: Signal<Option<RoleLook>>,
    #[prop(into)] on_turn: Callback<()>,
) -> impl IntoView {
    view! { <div class="mt-dealt"><Flip role on_turn /></div> }
}

/// A tap turns it, as the panel's button does.
#[component]
fn Flip(#[prop(into)] role: Signal<Option<RoleLook>>, on_turn: Callback<()>) -> impl IntoView {
    view! {
        <div
            class="mt-flip"
            class:revealed=move || role.get().is_some()
            aria-hidden="true"
            on:click=move |_| on_turn.run(())
        >
            <TwoSides role />
        </div>
    }
}
