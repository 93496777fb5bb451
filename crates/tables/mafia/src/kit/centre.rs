//! The middle of the table.

use game_core::Seat;
use leptos::prelude::*;
use midnight_table::{Mood, Side, name};

use super::pictures::TwoSides;
use super::{Face, Reveal, Spoken, Tint, portrait_style};

/// A column that takes the felt which no seat covers. It repeats what the log and the seats say, so
/// a screen reader skips it.
#[component]
pub fn Centre(children: Children) -> impl IntoView {
    view! { <div class="mt-centre" aria-hidden="true">{children()}</div> }
}

/// Words under the fan of cards.
#[component]
pub fn Caption(#[prop(into)] title: String, #[prop(into)] aside: String) -> impl IntoView {
    view! { <p class="mt-caption"><b>{title}</b><i>{aside}</i></p> }
}

/// The speaker large, over their words. Build it with `fresh`, so that each line rises anew.
#[component]
pub fn Speaker(spoken: Spoken) -> impl IntoView {
    let Spoken { who, mood, heading, words, faces_left, is_private } = spoken;
    view! {
        <div class="mt-speaker" class:private=is_private data-mood=mood.id()>
            <div class="mt-frames">
                <div class="mt-frame" class:mirrored=faces_left style=portrait_style(who, mood)></div>
            </div>
            <Bubble heading words />
        </div>
    }
}

#[component]
fn Bubble(heading: String, words: String) -> impl IntoView {
    view! { <p class="mt-bubble"><b>{heading}</b><q>{words}</q></p> }
}

/// The seat sweats until its card is `turned`. Then a Mafia shows their true face, and last words
/// follow.
#[component]
pub fn Unmasking(
    reveal: Reveal,
    /// False while the seat waits for its card to turn.
    #[prop(into, default = true.into())]
    turned: Signal<bool>,
) -> impl IntoView {
    let tint = reveal.tint();
    let Reveal { who, eyebrow, lead, role, last_words } = reveal;
    let shown = Signal::derive(move || role.filter(|_| turned.get()));
    let mood = move || match shown.get().map(|role| role.side) {
        Some(Side::Mafia) => Mood::Unmasked,
        Some(Side::Town) | None => Mood::Worried,
    };
    view! {
        <div
            class="mt-unmasking"
            class:turned=turned
            data-tint=move || tint.filter(|_| turned.get()).map(Tint::id)
        >
            <p class="mt-verdict">
                <small class="mt-eyebrow">{eyebrow}</small>
                <span>{lead}" "</span>
                {role.map(|_| view! { <b>{move || shown.get().map_or("…", |role| role.name)}</b> })}
            </p>
            <div class="mt-frames">
                <div class="mt-frame" style=move || portrait_style(who, mood())></div>
                <div class="mt-flip" class:revealed=move || shown.get().is_some()>
                    <TwoSides role=shown />
                </div>
            </div>
            {last_words.map(|words| view! { <Bubble heading="Last words".into() words /> })}
        </div>
    }
}

/// The day's talk in short: each speaker, and what they did. A phone has room for nine rows.
#[component]
pub fn Digest(lines: Vec<(Seat, String)>) -> impl IntoView {
    let row = |(who, gist)| view! { <li><Face who /><p><b>{name(who)}</b>" "{gist}</p></li> };
    view! { <ol class="mt-digest">{lines.into_iter().map(row).collect_view()}</ol> }
}
