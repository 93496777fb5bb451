//! Opening a downloaded match.

use js_sys::Uint8Array;
use leptos::task::spawn_local;
use shell_model::StoredOptions;
use table::{Document, LoadError, MAX_FILE_BYTES};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlInputElement};

use super::Reviewing;
use leptos::prelude::*;
use shell::ui::{Icon, Notice};

#[component]
pub(super) fn OpenMatch(reviewing: Reviewing) -> impl IntoView {
    let chosen = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            spawn_local(open(file, reviewing));
        }
        // Otherwise choosing the same file again, once mended, would not be a change.
        input.set_value("");
    };
    view! {
        <label class="shell-button shell-button--quiet lobby__file">
            <Icon art="icons/open" />
            "Open a match"
            <input type="file" accept=".json,application/json" on:change=chosen />
        </label>
    }
}

async fn open(file: File, reviewing: Reviewing) {
    let name = format!("“{}”", file.name());
    let document = if file.size() > MAX_FILE_BYTES as f64 {
        Err(LoadError::TooLarge)
    } else if let Ok(buffer) = JsFuture::from(file.array_buffer()).await {
        Document::open(&Uint8Array::new(&buffer).to_vec())
    } else {
        return Notice::warning(format!("The browser can’t read {name}.")).show();
    };
    reviewing.open(&name, document, StoredOptions::default()).await;
}
