//! Small pieces of markup that the screens are built from.

use crate::prelude::*;
use crate::shell::art;

/// A decorative picture from `art/last-hand`.
pub(crate) fn picture(name: &str, class: &'static str) -> AnyView {
    art::image(&format!("last-hand/{name}"), class)
}

pub(crate) fn icon(name: &str) -> AnyView {
    picture(&format!("icons/{name}"), "lh-icon")
}

/// A round crop of a character's face.
pub(crate) fn portrait(character: &str, is_alive: bool) -> AnyView {
    let pose = if is_alive { "idle" } else { "out" };
    text("lh-portrait", picture(&format!("cast/{character}-{pose}"), ""))
}

pub(crate) fn star() -> AnyView {
    text("lh-star", ())
}

pub(crate) fn text(class: &'static str, content: impl IntoAny) -> AnyView {
    fn span(class: &'static str, content: AnyView) -> AnyView {
        view! { <span class=class>{content}</span> }
    }
    span(class, content.into_any())
}

pub(crate) fn bold(content: impl Into<String>) -> AnyView {
    view! { <b>{content.into()}</b> }
}

pub(crate) fn small(content: impl Into<String>) -> AnyView {
    view! { <small>{content.into()}</small> }
}
