//! Keeping saves from being deleted by the browser, and saying so where that can't be done.

use leptos::prelude::{untrack, window};
use shell_model::Tip;
use wasm_bindgen::JsValue;

use crate::ui::Notice;
use crate::{browser, progress};

const BACK_UP: &str = "“Back up”, in the lobby’s record of play, keeps them in a file.";

/// Called whenever a match begins, since browsers grant persistence only to sites in use.
pub(crate) fn secure() {
    let navigator = window().navigator();
    // Firefox would ask the player. The others decide by themselves.
    if !navigator.user_agent().is_ok_and(|agent| agent.contains("Firefox/"))
        && !field(&navigator, "storage").is_undefined()
    {
        browser::ignore(navigator.storage().persist());
    }
    if let Some(warning) = warning().filter(|it| !untrack(|| progress::with(|p| p.has_given(it)))) {
        progress::mark_tip_given(&warning.id);
        Notice::warning(warning.text).show();
    }
}

/// Every browser on iOS has Safari's engine and its rules. An app on the Home Screen is spared.
fn warning() -> Option<Tip> {
    let navigator = window().navigator();
    if field(&navigator, "vendor") != "Apple Computer, Inc."
        || field(&navigator, "standalone") == true
    {
        return None;
    }
    let is_in_foreign_frame =
        window().top().ok()?.is_some_and(|top| top.location().href().is_err());
    let when = if is_in_foreign_frame {
        "made in an embedded page as soon as it closes"
    } else {
        "after seven days without a visit, unless Nightcap is on your Home Screen"
    };
    Some(Tip::new("storage", format!("This browser deletes saves {when}. {BACK_UP}")))
}

fn field(object: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(object, &name.into()).unwrap_or_default()
}
