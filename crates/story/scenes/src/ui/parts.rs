//! Small pieces that never change once they are drawn.

use club::Character;
use leptos::prelude::*;

use crate::model::art;

pub(super) fn picture(class: &'static str, art: &str) -> AnyView {
    view! { <img class=class src=shell::art::url(art) alt="" draggable="false" /> }.into_any()
}

pub(super) fn face(who: Character) -> AnyView {
    view! { <span class="face">{picture("", &art::portrait(who, "idle"))}</span> }.into_any()
}

pub(super) fn text(class: &'static str, words: impl Into<String>) -> AnyView {
    view! { <p class=class>{words.into()}</p> }.into_any()
}

/// The top of a page of the notebook or the guest book.
pub(super) fn leaf_head(object: &str, title: &'static str, count: String) -> AnyView {
    let picture = picture("", &art::object(object));
    view! { <div class="leaf__head">{picture}<h2>{title}</h2>{text("", count)}</div> }.into_any()
}

/// A row of diamonds with these classes, which only repeats what words say.
pub(super) fn diamonds(classes: Vec<&'static str>) -> AnyView {
    let diamonds = classes.into_iter().map(|class| view! { <li class=class></li> }).collect_view();
    view! { <ul class="diamonds" aria-hidden="true">{diamonds}</ul> }.into_any()
}
