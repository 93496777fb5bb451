//! "Restore", and what the player is told of it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use shell::ui::{Notice, not_loaded};
use shell::{preferences, storage};
use shell_model::{BackupError, MAX_BACKUP_BYTES, Restored};

use super::file_picker::{FilePicker, Picked};
use crate::backups;
use crate::modes::{MODES, Mode};

#[component]
pub(super) fn Restore(class: &'static str, label: &'static str) -> impl IntoView {
    let on_pick = |picked| spawn_local(async { restore(picked).await.show() });
    view! { <FilePicker class label most_bytes=MAX_BACKUP_BYTES on_pick /> }
}

async fn restore(Picked { name, text, size }: Picked) -> Notice {
    Notice::dismiss_all();
    let Ok(code) = backups::CODE().await else { return Notice::warning(not_loaded("Restore")) };
    let modes: Vec<_> = MODES.iter().map(|mode| mode.id).collect();
    let outcome = match size {
        ..=MAX_BACKUP_BYTES => storage::with(|store| (code.restore)(store, &modes, &text)),
        _ => Err(BackupError::TooLarge),
    };
    preferences::reload();
    storage::notify();
    match outcome {
        Ok(restored) if restored.refused => {
            Notice::dismiss_all();
            Notice::warning(format!(
                "{name} can’t be stored in full: the browser’s storage is blocked or full. \
                 What didn’t fit lasts only until this page is closed, so keep the file."
            ))
        }
        Ok(restored) => Notice::lasting(report(&restored)),
        Err(cause) => {
            Notice::warning(format!("{name} can’t be restored: {cause}. Nothing has changed."))
        }
    }
}

fn report(restored: &Restored) -> String {
    let mut report = match restored.matches {
        _ if !restored.changed => "Nothing in that backup was new.".to_owned(),
        0 => "Restored.".to_owned(),
        1 => "Restored, with 1 finished match that wasn’t here.".to_owned(),
        matches => format!("Restored, with {matches} finished matches that weren’t here."),
    };
    let news = [
        (&restored.ended_elsewhere, "was finished elsewhere, so it is no longer under way here"),
        (&restored.left_out, "is under way here: finish it and restore again for the backup’s"),
    ];
    for (modes, news) in news {
        for mode in modes.iter().filter_map(|mode| Mode::named(mode)) {
            report += &format!(" {} {news}.", mode.title);
        }
    }
    report
}
