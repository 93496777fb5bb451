//! Nightcap's page: a lobby, a shared shell and a folder for each game.
#![cfg(target_arch = "wasm32")]
