//! "Back up" and "Restore".

use leptos::prelude::*;
use shell::ui::{Button, Notice};
use shell::{browser, progress, settings, storage};
use shell_model::{BackupError, Day, MAX_BACKUP_BYTES, Restored, back_up, restore};

use crate::lobby::file_picker::{FilePicker, Picked};
use crate::modes::{MODES, Mode};

#[component]
pub(super) fn Backup(stored: Trigger) -> impl IntoView {
    let modes = || MODES.iter().map(|mode| mode.id).collect::<Vec<_>>();
    let download = move || {
        let device = browser::random_seed().to_string();
        let text = storage::with(|store| back_up(store, &modes(), &device));
        let date = browser::date_text(Day::at(browser::unix_ms()));
        browser::download_json(&format!("nightcap-backup-{date}.json"), &text);
    };
    let merge = move |Picked { name, text, size }| {
        Notice::dismiss_all();
        let outcome = match size {
            ..=MAX_BACKUP_BYTES => storage::with(|store| restore(store, &modes(), &text)),
            _ => Err(BackupError::TooLarge),
        };
        match outcome {
            Ok(restored) => {
                progress::reload();
                settings::reload();
                stored.notify();
                Notice::lasting(report(&restored)).show();
            }
            Err(cause) => {
                let text = format!("{name} can’t be restored: {cause}. Nothing has changed.");
                Notice::warning(text).show();
            }
        }
    };
    view! {
        <div class="record__backup">
            <p>"All of this is kept in this browser alone."</p>
            <Button icon="icons/download" on_press=download>"Back up"</Button>
            <FilePicker class="button" label="Restore" most_bytes=MAX_BACKUP_BYTES on_pick=merge />
        </div>
    }
}

fn report(restored: &Restored) -> String {
    let news = match restored.matches {
        _ if !restored.changed => "Nothing in that backup was new.".to_owned(),
        0 => "Restored.".to_owned(),
        1 => "Restored, with 1 finished match that wasn’t here.".to_owned(),
        matches => format!("Restored, with {matches} finished matches that weren’t here."),
    };
    let left_out = restored.left_out.iter().filter_map(|mode| Mode::named(mode)).map(|mode| {
        format!(" {} is under way here: finish it and restore again for the backup’s.", mode.title)
    });
    news + &left_out.collect::<String>()
}
