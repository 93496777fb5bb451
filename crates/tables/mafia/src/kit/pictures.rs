//! Faces, emblems and cards.

use game_core::Seat;
use leptos::prelude::*;
use midnight_table::Mood;
use shell::art;
use shell::ui::Picture;

use super::{RoleLook, portrait_art};

/// Gives an element the character's picture as `--portrait`, and as `--idle` the one that shows
/// while that is decoded.
pub fn portrait_style(who: Seat, mood: Mood) -> String {
    let [now, idle] = [mood, Mood::Idle].map(|mood| art::url(&portrait_art(who, mood)));
    format!("--portrait:url({now});--idle:url({idle});")
}

/// A portrait, cropped round. `--face` sets its size.
#[component]
pub fn Face(who: Seat, #[prop(optional)] mood: Mood) -> impl IntoView {
    view! { <span class="mt-face" style=portrait_style(who, mood)></span> }
}

#[component]
pub fn Emblem(#[prop(into)] of: RoleLook) -> impl IntoView {
    view! { <Picture art=of.emblem() class="mt-emblem" /> }
}

/// A role's card with its nameplate empty, or with no role the back.
#[component]
pub fn Card(role: Option<RoleLook>) -> impl IntoView {
    view! { <Picture art=role.map_or(RoleLook::BACK.into(), RoleLook::card) class="mt-card" /> }
}

/// Both sides of a card, which turns when an ancestor gains the class `revealed`.
#[component]
pub(super) fn TwoSides(#[prop(into)] role: Signal<Option<RoleLook>>) -> impl IntoView {
    view! {
        <Card role=None />
        <div class="mt-role-card">
            {move || view! { <Card role=role.get() /> }}
            <b>{move || role.get().map(|role| role.name)}</b>
        </div>
    }
}
