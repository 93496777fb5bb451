//! Faces, emblems and cards.

use club::Character;
use game_core::Seat;
use leptos::prelude::*;
use midnight_table::Mood;
use shell::art;
use shell::ui::Picture;

use crate::display::{RoleLook, Seating, portrait_art};

/// Who sits where, as the table or the review around this component has provided it.
pub fn seating() -> Seating {
    expect_context()
}

/// Gives an element the character's picture as `--portrait`, and as `--idle` the one that shows
/// while that is decoded.
pub fn portrait_style(who: Character, mood: Mood) -> String {
    let [now, idle] = [mood, Mood::Idle].map(|mood| art::url(&portrait_art(who, mood)));
    format!("--portrait:url({now});--idle:url({idle});")
}

/// A portrait, cropped round. `--face` sets its size.
#[component]
pub fn Face(who: Character, #[prop(optional)] mood: Mood) -> impl IntoView {
    view! { <span class="mt-face" style=portrait_style(who, mood)></span> }
}

/// The [`Face`] of whoever sits at `seat`.
#[component]
pub fn FaceAt(seat: Seat, #[prop(optional)] mood: Mood) -> impl IntoView {
    view! { <Face who=seating().who(seat) mood /> }
}

/// Four aces spread from under the deck. It is as large as its height allows.
#[component]
pub fn Fan() -> impl IntoView {
    let aces = format!("--aces:url({})", art::url("midnight-table/table/aces"));
    view! {
        <div class="mt-fan" style=aces>
            <i></i><i></i><i></i><i></i>
            <Card role=None />
        </div>
    }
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

/// A card that turns over once it has a role.
#[component]
pub(super) fn Flip(#[prop(into)] role: Signal<Option<RoleLook>>) -> impl IntoView {
    let face = move || view! { <Card role=role.get() /><b>{role.get().map(|role| role.name)}</b> };
    view! {
        <div class="mt-flip" class:revealed=move || role.get().is_some() aria-hidden="true">
            <Card role=None />
            <div class="mt-role-card">{face}</div>
        </div>
    }
}
