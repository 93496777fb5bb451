//! The action panel. Its buttons are relabelled and never replaced, so that they keep the focus.

use midnight_table::{Note, Phase, Role};

use super::prompt::{Answer, Prompt};
use super::{Hud, votes};
use crate::cast;
use crate::prelude::*;

pub(super) fn panel(hud: Hud, prompt: Memo<Prompt>) -> AnyView {
    let contents = move || {
        let prompt = prompt.get();
        let voice: Vec<_> =
            prompt.voice.iter().map(|answer| button(hud, answer, "mt-button")).collect();
        let tally = hud.open_vote().filter(|_| hud.phase() == Phase::Results).map(votes::tally);
        view! {
            {heading(&prompt)}
            {prompt.note.map(finding)}
            {tally}
            <div class="mt-voice" role="group" aria-label="Your voice">{voice}</div>
            <div class="mt-answers">
                {button(hud, &prompt.main, "mt-button primary")}
                {prompt.other.as_ref().map(|other| button(hud, other, "mt-button"))}
            </div>
        }
    };
    view! { <section class="mt-action mt-glass" aria-label="Action">{contents}</section> }
}

fn heading(prompt: &Prompt) -> AnyView {
    let Prompt { eyebrow, title, outcome, detail, face, voice, .. } = prompt.clone();
    view! {
        <div class=if voice.is_empty() { "mt-prompt" } else { "mt-prompt spare" }>
            {face.map(cast::face)}
            <div>
                <p class="mt-eyebrow">{eyebrow}</p>
                <h2>{title} " " {outcome.map(|(text, role)| tinted(&text, role))}</h2>
                <p>{detail}</p>
            </div>
        </div>
    }
}

/// `text`, with the name of `role` in its colour.
fn tinted(text: &str, role: Option<Role>) -> AnyView {
    let parts = role.and_then(|role| text.rsplit_once(role.name()));
    let (before, after) = parts.unwrap_or((text, ""));
    view! {
        <span class="mt-outcome" data-tint=role.map(Role::id)>
            {before.to_owned()}
            <em class="mt-tinted">{parts.and(role).map(Role::name)}</em>
            {after.to_owned()}
        </span>
    }
}

fn finding(note: Note) -> AnyView {
    let (emblem, tint) = match note {
        Note::Attacked { .. } => (Role::Mafia, "mafia"),
        Note::Investigated { side, .. } => (Role::Detective, side.id()),
        Note::Protected { .. } => (Role::Doctor, "doctor"),
    };
    view! { <p class="mt-finding" data-tint=tint>{cast::emblem(emblem)} {note.text()}</p> }
}

fn button(hud: Hud, answer: &Answer, class: &'static str) -> AnyView {
    let Answer { label, icon, emblem, pressed, act } = answer.clone();
    let picture = emblem.map(cast::emblem).or_else(|| (!icon.is_empty()).then(|| cast::icon(icon)));
    let answer = answer.clone();
    view! {
        <button
            type="button"
            class=class
            aria-disabled=act.is_none().to_string()
            aria-pressed=pressed.map(|pressed| pressed.to_string())
            on:click=move |_| answer.press(hud)
        >
            {picture}
            {label}
        </button>
    }
}
