//! Stored entries that couldn't be opened.

use leptos::prelude::*;
use shell::storage;
use shell::ui::{Button, QUIET};
use shell_model::SetAside;

#[component]
pub(super) fn SetAsideList() -> impl IntoView {
    move || {
        let items = storage::watch(|store| store.set_aside()).into_iter();
        items.map(|item| view! { <Item item /> }).collect_view()
    }
}

#[component]
fn Item(item: SetAside) -> impl IntoView {
    let (text, kept) = (storage::describe(&item), item.clone());
    let discard = move || {
        storage::with(|store| store.discard(&item));
        storage::notify();
    };
    view! {
        <section class="note notice lobby__set-aside" aria-label="Set aside">
            <p>{text}</p>
            <Button icon="icons/download" on_press=move || storage::download(&kept)>"Download"</Button>
            <Button class=QUIET icon="icons/close" on_press=discard>"Discard"</Button>
        </section>
    }
}
