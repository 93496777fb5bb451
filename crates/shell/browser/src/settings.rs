//! The settings in force. Every getter is reactive.
//!
//! Stylesheets read them from `<html data-pace="fast" data-motion="reduced">`.

use gloo_events::EventListener;
use shell_model::{Motion, Pace, Settings};

use crate::preferences;
use leptos::prelude::*;

thread_local! {
    static SETTINGS: ArcMemo<Settings> = ArcMemo::new(|_| preferences::with(|it| it.settings()));
    static LINK_PACE: ArcRwSignal<Option<Pace>> = ArcRwSignal::default();
    static SYSTEM_REDUCES_MOTION: ArcRwSignal<bool> = ArcRwSignal::default();
}

pub fn install() {
    if let Ok(Some(query)) = window().match_media("(prefers-reduced-motion: reduce)") {
        let watched = query.clone();
        let follow = move || SYSTEM_REDUCES_MOTION.with(|reduces| reduces.set(watched.matches()));
        follow();
        EventListener::new(&query, "change", move |_| follow()).forget();
    }

    Effect::new(|| {
        let root = document().document_element().expect("a page has a root");
        _ = root.set_attribute("data-pace", pace().id());
        _ = root.set_attribute("data-motion", if reduced_motion() { "reduced" } else { "full" });
    });
}

pub fn current() -> Settings {
    SETTINGS.with(Get::get)
}

/// Changes the settings and remembers them.
pub fn update(change: impl FnOnce(&mut Settings)) {
    let mut settings = untrack(current);
    change(&mut settings);
    preferences::update(&mut |it| it.remember_settings(settings));
}

pub fn pace() -> Pace {
    link_pace().unwrap_or(current().pace)
}

/// The pace that a link asked for. It outranks the setting, but never replaces it.
pub(super) fn link_pace() -> Option<Pace> {
    LINK_PACE.with(Get::get)
}

pub fn set_link_pace(pace: Option<Pace>) {
    LINK_PACE.with(|link_pace| link_pace.set(pace));
}

pub fn reduced_motion() -> bool {
    match current().motion {
        Motion::System => SYSTEM_REDUCES_MOTION.with(Get::get),
        chosen => chosen == Motion::Reduced,
    }
}
