//! Nightcap's page: the lobby, and the way to each game and mode.
#![cfg(target_arch = "wasm32")]

mod loading;
mod lobby;
mod modes;

use leptos::prelude::*;
use shell::ui::{Notice, Notices, Waiting, fresh, hush};
use shell::{Listing, NotLoaded};
use shell_model::Address;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::lobby::Lobby;
use crate::modes::Mode;

/// Called by the boot script with the address of the release's folder and the icons' bundle.
/// Returns once the first screen is up.
#[wasm_bindgen]
pub async fn start(folder: String, icons: String) {
    shell::install();
    shell::art::add(icons);
    loading::set_folder(folder);
    // The boot screen stays while a link's game arrives. The game's own screen reports a failure.
    if let Some(mode) = Mode::at(&Address::parse(&window().location().hash().unwrap_or_default())) {
        _ = mode.fetch().await;
    }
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
            Some(mode) => {
                lobby::still::put_away();
                view! { <Game mode address /> }.into_any()
            }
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
    let listing = LocalResource::new(move || mode.fetch());
    let screen = move |listing: Option<Result<Listing, NotLoaded>>| match listing {
        Some(Ok(listing)) => (listing.screen)(&address),
        waiting => view! { <Waiting title=mode.title failed=waiting.is_some() /> }.into_any(),
    };
    fresh(move || listing.get(), screen)
}
