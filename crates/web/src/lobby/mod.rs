//! The lobby.

use leptos::prelude::*;

pub(crate) fn lobby() -> AnyView {
    let door =
        |game: &crate::shell::Listing| view! { <a href=format!("#/{}", game.id)>{game.title}</a> };
    view! { <main><h1>"Nightcap"</h1>{crate::GAMES.iter().map(door).collect_view()}</main> }
        .into_any()
}
