//! Nightcap's page: the lobby, and the way to each game and mode.
#![cfg(target_arch = "wasm32")]

mod backups;
mod loading;
mod lobby;
mod modes;

use leptos::prelude::*;
use mafia_table::kit::PainterCode;
use shell::Fetch;
use shell::music::Request;
use shell::ui::{Notice, Notices, fresh, hush, when_loaded};
use shell_model::Address;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::lobby::Lobby;
use crate::modes::Mode;

const LOBBY: Fetch<fn() -> AnyView> =
    loading::split!(lobby, fn() -> AnyView, || view! { <Lobby /> }.into_any());

const BAND: Fetch<fn(Request)> = loading::split!(band, fn(Request), shell::bandstand::perform);

const FELT: Fetch<PainterCode> = loading::split!(felt, PainterCode, PainterCode::new());

/// Called by the boot script with the icons' bundle. Returns once the first screen is up.
#[wasm_bindgen]
pub async fn start(icons: String) {
    shell::install();
    shell::art::add(&icons);
    // The boot screen stays while the first screen's part arrives. That screen reports a failure.
    match Mode::at(&Address::parse(&window().location().hash().unwrap_or_default())) {
        Some(mode) => _ = mode.fetch().await,
        None => _ = LOBBY().await,
    }
    if let Some(boot) = document().get_element_by_id("boot") {
        boot.remove();
    }
    leptos::mount::mount_to_body(App);
}

#[component]
fn App() -> impl IntoView {
    shell::settings::install();
    shell::music::install(BAND);
    provide_context(FELT);
    modes::provide_dealers();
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
                when_loaded(mode.title, mode.fetch(), move |it| (it.screen)(&address))
            }
            None => when_loaded("Nightcap", LOBBY(), |lobby| lobby()),
        }
    };
    view! {
        {fresh(move || address.get(), screen)}
        <Notices />
    }
}
