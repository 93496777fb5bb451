//! The part of the lobby that never changes, from `assets/site/lobby.html`.

use leptos::prelude::*;
use shell::art;
use web_sys::Element;

const MARKUP: &str = include_str!("../../assets/site/lobby.html");

/// Puts it on the page, for as long as the calling component lives.
pub(super) fn show() -> Element {
    let mut parts = MARKUP.split("art:");
    let start = parts.next().unwrap_or_default().to_owned();
    let with_address = |part: &str| {
        let (name, rest) = part.split_at(part.find('"').expect("a name is quoted"));
        format!("{}{rest}", art::url(name))
    };
    let holder = document().create_element("div").expect("div is an element");
    holder.set_inner_html(&(start + &parts.map(with_address).collect::<String>()));
    let lobby = holder.first_element_child().expect("the markup has a root");
    _ = document().body().map(|body| body.prepend_with_node_1(&lobby));

    let shown = StoredValue::new_local(lobby.clone());
    on_cleanup(move || shown.read_value().remove());
    lobby
}
