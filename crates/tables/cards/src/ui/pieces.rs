//! Pictures, words and choices.

use club::{Line, Style};
use leptos::prelude::*;
use shell::art;

use crate::cast::Likeness;

/// The classes of a radio's label among [`Choices`].
pub const OPTION: &str = "button lh-option";

pub fn picture(name: &str, class: &'static str) -> AnyView {
    view! { <img class=class src=art::url(name) alt="" draggable="false" /> }.into_any()
}

/// One of the coloured signs in `art/last-hand/icons`.
pub fn glyph(name: &str) -> AnyView {
    picture(&format!("last-hand/icons/{name}"), "lh-icon")
}

/// A sign in the colour of the text.
pub fn icon(name: &str) -> AnyView {
    view! { <span class="icon" aria-hidden="true" inner_html=art::svg(name)></span> }.into_any()
}

pub fn star() -> AnyView {
    view! { <span class="lh-star"></span> }.into_any()
}

/// A round crop of a face.
pub fn portrait(likeness: Likeness, is_out: bool) -> AnyView {
    let name = likeness.picture(if is_out { "out" } else { "idle" });
    let hat = likeness.wears_hat.then(|| picture("last-hand/cast/hat", ""));
    view! { <span class="lh-portrait">{picture(&name, "")}{hat}</span> }.into_any()
}

/// `text`, with its numbers in bold.
pub fn marked(text: &str) -> AnyView {
    let is_number = |word: &str| word.contains(|it: char| it.is_ascii_digit());
    emphasised(
        &text.split_inclusive([' ', '(']).map(|word| (word, is_number(word))).collect::<Vec<_>>(),
    )
}

/// A line of a log, with its names and numbers in bold.
pub fn log_line<Kind>(sign: AnyView, line: &Line<Kind>, class: &str) -> AnyView {
    let spans: Vec<_> =
        line.spans().into_iter().map(|(text, style)| (text, style != Style::Plain)).collect();
    let note = line.note.as_ref().map(|note| view! { " "<small>{format!("({note})")}</small> });
    view! { <p class=format!("lh-line {class}")>{sign}<span>{emphasised(&spans)}{note}</span></p> }
        .into_any()
}

/// Neighbours that are alike in being bold or not share one node.
fn emphasised(pieces: &[(&str, bool)]) -> AnyView {
    let run = |run: &[(&str, bool)]| {
        let text: String = run.iter().map(|piece| piece.0).collect();
        if run[0].1 { view! { <b>{text}</b> }.into_any() } else { text.into_any() }
    };
    pieces.chunk_by(|one, other| one.1 == other.1).map(run).collect_view().into_any()
}

/// A row of radios on a setup screen.
#[component]
pub fn Choices(legend: &'static str, children: Children) -> impl IntoView {
    view! {
        <fieldset class="lh-choice">
            <legend class="eyebrow">{legend}</legend>
            <div>{children()}</div>
        </fieldset>
    }
}
