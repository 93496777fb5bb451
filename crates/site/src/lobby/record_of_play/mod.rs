//! The record of play: each mode's trophies and totals, the latest matches, and files.

mod friends;
mod latest;
mod shelf;
mod trophies;

use game_core::{Document, MAX_FILE_BYTES};
use leptos::prelude::*;
use leptos::task::spawn_local;
use shell::ui::{Button, Sheet};
use shell::{browser, storage};
use shell_model::{Ledger, StoredOptions};

use self::friends::friends;
use self::latest::latest;
use self::shelf::shelf;
use super::file_picker::{FilePicker, Picked};
use super::restore::Restore;
use super::reviewing::Reviewing;
use crate::loading;
use crate::modes::MODES;

#[component]
pub(super) fn RecordOfPlay(reviewing: Reviewing, on_close: Callback<()>) -> impl IntoView {
    // The words don't wait for the pictures.
    let has_pictures = RwSignal::new(false);
    spawn_local(async move { _ = has_pictures.try_set(loading::assets("trophies").await.is_ok()) });
    let shelves = MODES.iter().map(|mode| shelf(mode, has_pictures)).collect_view();
    let review = move |Picked { name, text, size }| {
        spawn_local(async move {
            reviewing.open(&name, Document::open_file(&text, size), StoredOptions::default()).await;
        });
    };
    view! {
        <Sheet title="Record of play" class="record" on_close>
            <div class="sheet__body" tabindex="0">{friends}{shelves}{move || latest(reviewing)}{damage}</div>
            <div class="record__backup">
                <p>"All of this is kept in this browser alone."</p>
                <FilePicker class="button" label="Open a match" most_bytes=MAX_FILE_BYTES on_pick=review />
                <Button icon="icons/download" on_press=back_up>"Back up"</Button>
                <Restore class="button" label="Restore" />
            </div>
        </Sheet>
    }
}

/// Reactive.
fn damage() -> AnyView {
    let lines = match storage::ledger(Ledger::damaged) {
        0 => return ().into_any(),
        1 => "1 entry is".to_owned(),
        lines => format!("{lines} entries are"),
    };
    view! { <p class="note">{lines}" damaged and not counted. A backup may still have what is missing."</p> }.into_any()
}

fn back_up() {
    let text = storage::with(|store| shell_model::back_up(store));
    browser::download_json(&format!("nightcap-backup-{}.json", untrack(shell::today)), &text);
}
