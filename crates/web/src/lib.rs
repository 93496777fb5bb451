//! Nightcap's page: the lobby, and the way to each game and mode.
#![cfg(target_arch = "wasm32")]

mod lobby;
mod modes;

use leptos::prelude::*;
use shell::ui::{Notice, Notices, fresh, hush};
use shell_model::Address;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::lobby::Lobby;
use crate::modes::Mode;

/// Called by the boot script with the art bundle.
#[wasm_bindgen]
pub fn start(art: String) {
    shell::install();
    shell::art::install(art);
    if let Some(boot) = document().get_element_by_id("boot") {
        boot.remove();
    }
    leptos::mount::mount_to_body(App);
}

#[component]
fn App() -> impl IntoView {
    shell::settings::install();
    let address = shell::router::follow();
    let has_navigated = StoredValue::new(false);
    let screen = move |address: Address| {
        if has_navigated.try_update_value(|it| std::mem::replace(it, true)) == Some(true) {
            Notice::dismiss_all();
            hush();
            shell::settings::set_link_pace(None);
        }
        let mode = Mode::at(&address);
        document()
            .set_title(&mode.map_or("Nightcap".into(), |it| format!("{} · Nightcap", it.title)));
        match mode {
            Some(mode) => view! { <Game mode address /> }.into_any(),
            None => view! { <Lobby /> }.into_any(),
        }
    };
    view! {
        {fresh(move || address.get(), screen)}
        <Notices />
    }
}

#[component]
fn Game(mode: &'static Mode, address: Address) -> impl IntoView {
    let listing = LocalResource::new(move || mode.load());
    fresh(move || listing.get().flatten(), move |listing| Some((listing?.screen)(&address)))
}
