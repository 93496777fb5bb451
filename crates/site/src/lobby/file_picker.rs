//! A button that asks for a JSON file.

use js_sys::Promise;
use leptos::html::Input;
use leptos::prelude::*;
use leptos::task::spawn_local;
use shell::ui::{Button, Notice};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FileReader, HtmlInputElement};

pub(super) struct Picked {
    /// In quotes, for messages.
    pub(super) name: String,
    pub(super) text: String,
    /// Of the whole file, in bytes.
    pub(super) size: u64,
}

#[component]
pub(super) fn FilePicker(
    class: &'static str,
    label: &'static str,
    /// Of a larger file, only this much is read.
    most_bytes: u64,
    on_pick: impl Fn(Picked) + Send + Sync + 'static,
) -> impl IntoView {
    let on_pick = Callback::new(on_pick);
    let input = NodeRef::<Input>::new();
    let chosen = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            spawn_local(async move {
                let name = format!("“{}”", file.name());
                match read(&file, most_bytes).await {
                    Some(text) => {
                        _ = on_pick.try_run(Picked { name, text, size: file.size() as u64 });
                    }
                    None => Notice::warning(format!("The browser can’t read {name}.")).show(),
                }
            });
        }
        // Otherwise choosing the same file again, once mended, would not be a change.
        input.set_value("");
    };
    let ask = move || _ = input.get_untracked().inspect(|input| input.click());
    view! {
        <Button class icon="icons/open" on_press=ask>{label}</Button>
        <input node_ref=input hidden type="file" accept=".json,application/json" aria-label=label on:change=chosen />
    }
}

/// `FileReader` follows a byte-order mark, which `Blob::text` doesn't.
async fn read(file: &File, most_bytes: u64) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(&file.slice_with_f64_and_f64(0.0, most_bytes as f64).ok()?).ok()?;
    JsFuture::from(ended).await.ok()?;
    reader.result().ok()?.as_string()
}
