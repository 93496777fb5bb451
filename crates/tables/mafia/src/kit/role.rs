//! Roles: the player's card that flips, with what only they know, and the list in How to play.

use leptos::prelude::*;
use shell::ui::{Button, Icon, PRIMARY};

use super::pictures::{Card, Flip};
use crate::display::{RoleLook, Secret, Tint, icons};

#[component]
pub(super) fn RolePanel(
    /// None while the card is face down.
    role: Memo<Option<RoleLook>>,
    /// The card has never been turned, so its button is the main one.
    is_unseen: Memo<bool>,
    secrets: Memo<Vec<Secret>>,
    on_turn: Callback<()>,
) -> impl IntoView {
    let name = move || {
        let side = role.get().map(|role| role.side);
        view! {
            <h2>{role.get().map_or("Face down", |role| role.name)}</h2>
            <p class="mt-tinted" data-tint=side.map(|side| side.id())>
                {side.map_or("Your role".to_owned(), |side| format!("Team {}", side.name()))}
            </p>
        }
    };
    let label = move || {
        let (art, label) =
            role.get().map_or((icons::EYE, "Reveal role"), |_| (icons::EYE_SHUT, "Hide role"));
        view! { <Icon art />{label} }
    };
    let row = |Secret { term, text, tint }| {
        view! { <div><dt>{term}</dt><dd data-tint=tint.map(Tint::id)>{text}</dd></div> }
    };
    let notes = move || {
        let (power, rows) = (role.get()?.description, secrets.get());
        let rows = (!rows.is_empty())
            .then(|| view! { <dl>{rows.into_iter().map(row).collect_view()}</dl> });
        Some(view! { <div class="mt-secrets plate"><p>{power}</p>{rows}</div> })
    };
    view! {
        <section class="mt-role" aria-label="Your role">
            <div class="mt-role-head plate">
                <Flip role on:click=move |_| on_turn.run(()) />
                <div class="mt-role-name">{name}</div>
                <Button class=move || if is_unseen.get() { PRIMARY } else { "button" } on_press=on_turn>{label}</Button>
            </div>
            {notes}
        </section>
    }
}

/// Each role's card and sentence, with how many of it there are where that is more than one.
#[component]
pub fn RoleList(roles: Vec<(RoleLook, usize)>) -> impl IntoView {
    let row = |(role, count): (RoleLook, usize)| {
        let count = (count > 1).then(|| format!(" × {count}"));
        view! {
            <li data-tint=role.tint.id()>
                <Card role=Some(role) />
                <p><b class="mt-tinted">{role.name}{count}</b>{role.description}</p>
            </li>
        }
    };
    view! { <ul class="mt-powers">{roles.into_iter().map(row).collect_view()}</ul> }
}
