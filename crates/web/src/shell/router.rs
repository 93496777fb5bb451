//! The page's address.

use gloo_events::EventListener;
use shell_model::Address;
use wasm_bindgen::JsValue;

use super::input;
use crate::prelude::*;

/// The address as of the last navigation. [`replace`] doesn't change it.
pub(crate) fn follow() -> ReadSignal<Address> {
    let read = || Address::parse(&window().location().hash().unwrap_or_default());
    let (address, set_address) = signal(read());
    let navigated = move |_: &_| {
        input::commit();
        set_address.set(read());
    };
    EventListener::new(&window(), "hashchange", navigated).forget();
    address
}

/// Rewrites the address without navigating.
pub(super) fn replace(fragment: &str) {
    // A sandboxed frame may refuse, and the match doesn't depend on it.
    _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(fragment)));
}

pub(super) fn absolute(fragment: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{fragment}", here.split(['?', '#']).next().unwrap_or_default())
}
