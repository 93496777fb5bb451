//! The browser's storage, and what the player is told when it fails.

use std::cell::RefCell;

use leptos::ev;
use shell_model::{SetAside, Storage, Vault};

use super::{Notice, browser};
use crate::prelude::*;

struct Local(Option<web_sys::Storage>);

impl Storage for Local {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn put(&mut self, key: &str, text: Option<&str>) -> bool {
        self.0.as_ref().is_some_and(|storage| match text {
            Some(text) => storage.set_item(key, text).is_ok(),
            None => storage.remove_item(key).is_ok(),
        })
    }
}

thread_local! {
    static VAULT: RefCell<Vault> = RefCell::new(Vault::new(Local(window().local_storage().ok().flatten())));
}

/// Works with the vault, then reports any trouble that the work ran into.
pub(crate) fn with<T>(work: impl FnOnce(&mut Vault) -> T) -> T {
    VAULT.with_borrow_mut(|vault| {
        let failed_before = vault.write_failed();
        let result = work(vault);
        report(vault, failed_before);
        result
    })
}

fn report(vault: &mut Vault, failed_before: bool) {
    if vault.write_failed() && !failed_before {
        let text = "Nightcap can’t save here: the browser’s storage is blocked or full. \
                    You can play on, but a reload will lose the match.";
        Notice::warning(text).show();
    }
    for item in vault.take_newly_set_aside() {
        Notice::warning(describe(&item)).offering("Download it", move || download(&item)).show();
    }
}

pub(crate) fn describe(item: &SetAside) -> String {
    let what = if item.name == "profile" { "Your profile" } else { "A saved match" };
    format!("{what} can’t be opened, because {}. It has been set aside, unchanged.", item.cause)
}

pub(crate) fn download(item: &SetAside) {
    browser::download_json(&format!("nightcap-set-aside-{}.json", item.name), &item.text);
}

/// Calls `changed` whenever another tab writes, for as long as the calling component lives.
pub(crate) fn on_change_elsewhere(changed: impl Fn() + 'static) {
    let listener = window_event_listener(ev::storage, move |_| changed());
    on_cleanup(|| listener.remove());
}
