//! Keeping saves from being deleted by the browser, and saying so where that can't be done.

use leptos::prelude::{untrack, window};
use wasm_bindgen::JsValue;

use crate::ui::Notice;
use crate::{browser, preferences};

/// Called whenever a match begins, since browsers grant persistence only to sites in use.
pub(crate) fn secure() {
    let navigator = window().navigator();
    // Firefox would ask the player. The others decide by themselves.
    if !navigator.user_agent().is_ok_and(|agent| agent.contains("Firefox/"))
        && !field(&navigator, "storage").is_undefined()
    {
        browser::ignore(navigator.storage().persist());
    }
    let is_news = !untrack(|| preferences::with(|it| it.warned_of_deletion));
    if let Some(warning) = warning().filter(|_| is_news) {
        preferences::update(&mut |it| it.warned_of_deletion = true);
        Notice::warning(warning).show();
    }
}

/// Every browser on iOS has Safari's engine and its rules. An app on the Home Screen is spared,
/// but starts with empty storage.
fn warning() -> Option<&'static str> {
    let navigator = window().navigator();
    if field(&navigator, "vendor") != "Apple Computer, Inc."
        || field(&navigator, "standalone") == true
    {
        return None;
    }
    let is_in_foreign_frame =
        window().top().ok()?.is_some_and(|top| top.location().href().is_err());
    Some(if is_in_foreign_frame {
        "This browser deletes saves made in an embedded page as soon as it closes. \
         “Back up”, in the lobby’s record of play, keeps them in a file."
    } else {
        "This browser deletes saves after seven days without a visit, unless Nightcap is on your \
         Home Screen. Back up in the lobby’s record of play, add it, then Restore there."
    })
}

fn field(object: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(object, &name.into()).unwrap_or_default()
}
