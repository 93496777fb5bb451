//! The browser's storage, and what the player is told when it fails.

use std::cell::RefCell;

use leptos::ev;
use shell_model::{Ledger, Preferences, SetAside, Storage, Store};

use crate::browser;
use crate::ui::Notice;
use leptos::prelude::*;

struct Local(Option<web_sys::Storage>);

impl Storage for Local {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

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
    static CHANGED: ArcTrigger = ArcTrigger::new();
    static STORE: RefCell<Store> = RefCell::new(Store::new(Local(window().local_storage().ok().flatten())));
    static TAB_STORE: RefCell<Store> = RefCell::new(Store::new(Local(window().session_storage().ok().flatten())));
}

/// How long something is kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    /// For good, and for every tab.
    Browser,
    /// Across this tab's reloads: an ending, or a guided match. Losing it is not worth a warning.
    Tab,
}

impl Keep {
    pub fn with<T>(self, work: impl FnOnce(&mut Store) -> T) -> T {
        match self {
            Self::Browser => with(work),
            Self::Tab => TAB_STORE.with_borrow_mut(work),
        }
    }
}

pub(crate) fn install() {
    window_event_listener(ev::storage, |_| notify());
}

/// Works with the store, then reports any trouble that the work ran into.
pub fn with<T>(work: impl FnOnce(&mut Store) -> T) -> T {
    STORE.with_borrow_mut(|store| {
        let failed_before = store.write_failed();
        let result = work(store);
        report(store, failed_before);
        result
    })
}

/// As [`with`], but reactive: it follows [`notify`], and other tabs.
pub fn watch<T>(read: impl FnOnce(&mut Store) -> T) -> T {
    CHANGED.with(Track::track);
    with(read)
}

/// Reactive.
pub fn ledger<T>(read: impl FnOnce(&Ledger) -> T) -> T {
    watch(|store| read(store.ledger()))
}

/// Says that sittings have begun, ended, come or gone.
pub fn notify() {
    CHANGED.with(Notify::notify);
}

fn report(store: &mut Store, failed_before: bool) {
    if store.write_failed() && !failed_before {
        let text = "Nightcap can’t save here: the browser’s storage is blocked or full. \
                    You can play on, but a reload will lose the match.";
        Notice::warning(text).show();
    }
    for item in store.take_newly_set_aside() {
        Notice::warning(describe(&item)).offering("Download it", move || download(&item)).show();
    }
}

pub fn describe(item: &SetAside) -> String {
    let what = match item.name.as_str() {
        Preferences::NAME => "Your list of settings and choices",
        "profile" => "Your profile",
        "progress" => "Your list of trophies and dailies",
        _ => "A saved match",
    };
    format!("{what} can’t be opened, because {}. It has been set aside, unchanged.", item.cause)
}

pub fn download(item: &SetAside) {
    let name = item.name.replace('/', "-");
    browser::download_json(&format!("nightcap-set-aside-{name}.json"), &item.text);
}

/// Calls `changed` whenever another tab writes, for as long as the calling component lives.
pub(crate) fn on_change_elsewhere(changed: impl Fn() + 'static) {
    let listener = window_event_listener(ev::storage, move |_| changed());
    on_cleanup(|| listener.remove());
}
