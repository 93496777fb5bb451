//! The player's role: the card that flips, and what only they know.

use midnight_table::{Role, View, name};

use super::{Hud, controls};
use crate::notes::RoleCard;
use crate::prelude::*;
use crate::shell::{announce, audio, input};
use crate::{cast, sounds};

pub(super) fn panel(hud: Hud) -> AnyView {
    let contents = move || {
        let view = hud.view();
        let role = (hud.card() == RoleCard::Shown).then_some(view.role);
        let (icon, label) = role.map_or(("eye", "Reveal role"), |_| ("eye-shut", "Hide role"));
        let (class, face_down) = if hud.knows_role() {
            ("mt-button", "Look whenever you like.")
        } else {
            ("mt-button primary", "Nobody else will see it.")
        };
        let side = role.map(Role::side);
        view! {
            <div class="mt-role-text">
                <p class="mt-eyebrow">"Your role"</p>
                <h2>{role.map_or("Face down", Role::name)}</h2>
                <p class="mt-tinted" data-tint=side.map(|side| side.id())>
                    {side.map(|side| format!("Team {}", side.name()))}
                </p>
            </div>
            <p class="mt-power">{role.map_or(face_down, Role::description)}</p>
            <button type="button" class=class on:click=move |_| turn(hud)>
                {cast::icon(icon)}
                {label}
            </button>
            {role.and_then(|_| secrets(&view))}
        }
    };
    view! {
        <section class="mt-role mt-glass" aria-label="Your role">{flip(hud)} {contents}</section>
    }
}

/// The card. A tap turns it, as the panel's button does.
pub(super) fn flip(hud: Hud) -> AnyView {
    let card = move || {
        let role = hud.knows_role().then(|| hud.view().role);
        let shown = role.filter(|_| hud.card() == RoleCard::Shown);
        let class = if shown.is_some() { "mt-flip revealed" } else { "mt-flip" };
        view! {
            <div class=class aria-hidden="true" on:click=move |_| turn(hud)>
                {cast::card(None)}
                <div class="mt-role-card">{cast::card(role)} <b>{shown.map(Role::name)}</b></div>
            </div>
        }
    };
    card.into_any()
}

fn turn(hud: Hud) {
    let (was, view) = (hud.card(), hud.view());
    input::commit();
    audio::play(sounds::FLIP);
    hud.session.notes.write().card =
        if was == RoleCard::Shown { RoleCard::Hidden } else { RoleCard::Shown };
    if was == RoleCard::Unseen {
        let allies = allies(&view).map(|(term, names)| format!("{term}: {names}."));
        let (role, power) = (view.role.name(), view.role.description());
        announce(format!("Your role is {role}. {power} {}", allies.unwrap_or_default()));
        controls::focus_main_button();
    }
}

fn allies(view: &View) -> Option<(&'static str, String)> {
    let living: Vec<_> = (view.allies & view.history.alive()).iter().map(name).collect();
    let term = if living.len() == 1 { "Living ally" } else { "Living allies" };
    let names = if living.is_empty() { "None: you work alone".into() } else { living.join(", ") };
    (view.role == Role::Mafia).then_some((term, names))
}

fn secrets(view: &View) -> Option<AnyView> {
    let row = |term: &'static str, tint: Option<&'static str>, text: String| {
        view! { <div><dt>{term}</dt> <dd data-tint=tint>{text}</dd></div> }
    };
    let allies = allies(view).map(|(term, names)| row(term, Some("mafia"), names));
    let note = view.note.map(|note| row("Private note", None, note.text()));
    (allies.is_some() || note.is_some())
        .then(|| view! { <dl class="mt-secrets">{allies} {note}</dl> })
}
