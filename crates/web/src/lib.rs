//! Nightcap's page: a lobby, a shared shell and a folder for each game.
#![cfg(target_arch = "wasm32")]

mod last_hand;
mod lobby;
mod markup;
mod midnight;
mod numbers;
mod prelude;
mod shell;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::prelude::*;
use crate::shell::{Listing, Notice};

const GAMES: &[Listing] = &[
    Listing::of::<last_hand::LastHandPage>(lobby::pitches::LAST_HAND),
    Listing::of::<midnight::MidnightPage>(lobby::pitches::MIDNIGHT_TABLE),
];

fn game(id: &str) -> Option<&'static Listing> {
    GAMES.iter().find(|game| game.id == id)
}

/// Called by the boot script with the art bundle.
#[wasm_bindgen]
pub fn start(art: String) {
    shell::crash::install();
    shell::art::install(art);
    shell::attention::install();
    // The guard goes first, so that a swallowed click makes no sound.
    shell::input::install();
    shell::audio::install();
    if let Some(boot) = document().get_element_by_id("boot") {
        boot.remove();
    }
    leptos::mount::mount_to_body(app);
}

fn app() -> AnyView {
    shell::settings::install();
    let address = shell::router::follow();
    let screen = move |visited: bool| {
        let address = address.get();
        let game = game(&address.place);
        if visited {
            Notice::dismiss_all();
            shell::hush();
            shell::settings::set_link_pace(None);
        }
        document().set_title(
            &game.map_or("Nightcap".into(), |game| format!("{} · Nightcap", game.title)),
        );
        untrack(|| game.map_or_else(lobby::lobby, |game| (game.screen)(&address)))
    };
    let mut visited = false;
    (fresh(move || screen(std::mem::replace(&mut visited, true))), shell::notices()).into_any()
}
