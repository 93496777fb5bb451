//! Everything that is stored, as one file, and merging such a file into another browser.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use game_core::{Document, LoadError, check_version, read_fields, read_json};
use serde::{Deserialize, Serialize};

use crate::save::StoredSave;
use crate::{Profile, Progress, SetAside, Store};

const FORMAT: &str = "nightcap-backup";
/// Browsers store about 5 MB for a site, and JSON within JSON takes more room.
pub const MAX_BACKUP_BYTES: u64 = 20_000_000;

#[derive(Serialize, Deserialize)]
struct Backup {
    format: String,
    version: u64,
    profile: Profile,
    progress: Progress,
    /// The text of each kept match's record, by its id.
    records: BTreeMap<String, String>,
    /// The text of each unfinished match, by its mode.
    unfinished: BTreeMap<String, String>,
    set_aside: Vec<SetAside>,
}

/// Why a file can't be restored.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("it is larger than the limit of {} MB", MAX_BACKUP_BYTES / 1_000_000)]
    TooLarge,
    #[error("it is a single match, which “Open a match” takes")]
    SingleMatch,
    #[error("it is JSON, but not a Nightcap backup")]
    NotBackup,
    #[error(transparent)]
    Load(#[from] LoadError),
}

/// What a backup brought.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub changed: bool,
    /// Finished matches that were not here.
    pub matches: usize,
    /// The modes whose unfinished match stayed in the file, since another is under way here.
    pub left_out: Vec<String>,
}

/// The backup's text. `device` is a random name, used if this browser has none yet.
pub fn back_up(store: &mut Store, modes: &[&str], device: &str) -> String {
    let save = |&mode: &&str| Some((mode.to_owned(), store.get(mode)?));
    let unfinished: BTreeMap<_, _> = modes.iter().filter_map(save).collect();
    Progress::update(store, |progress| {
        progress.shares.name_device(device);
        for save in unfinished.values().filter_map(|text| stored_save(text)) {
            progress.shares.let_travel(save.id);
        }
    });
    let (profile, progress) = (Profile::load(store), Progress::load(store));
    let kept = profile.history.recent.iter();
    let backup = Backup {
        format: FORMAT.to_owned(),
        version: 2,
        records: kept
            .filter_map(|it| Some((it.id.clone(), store.get(&it.record_name())?)))
            .collect(),
        unfinished,
        set_aside: store.set_aside(),
        profile,
        progress,
    };
    serde_json::to_string(&backup).expect("a backup is plain data")
}

/// Adds what the file has and the store lacks. A file that is refused changes nothing.
pub fn restore(store: &mut Store, modes: &[&str], text: &str) -> Result<Restored, BackupError> {
    let mut backup = read(text)?;
    let contents = |store: &mut Store| {
        let saves: Vec<_> = modes.iter().map(|mode| store.get(mode)).collect();
        (Profile::load(store), Progress::load(store), store.set_aside(), saves)
    };
    let before = contents(store);
    let (mut profile, mut progress, mut shelf, _) = before.clone();

    profile.adopt_preferences(&backup.profile);
    progress.shares.merge(&mut profile.history, &backup.progress.shares, &backup.profile.history);
    progress.merge(backup.progress);

    let mut restored = Restored::default();
    for finished in backup.profile.history.recent {
        if !profile.history.lists(&finished.id) {
            store.put(&finished.record_name(), backup.records.remove(&finished.id));
            profile.history.recent.push(finished);
            restored.matches += 1;
        }
    }
    profile.history.recent.sort_by_key(|finished| Reverse(finished.ended_unix_ms));

    let has_ended = |id: &str| profile.history.lists(id) || progress.shares.has_counted(id);
    for (mode, text) in backup.unfinished {
        let is_open = !stored_save(&text).is_some_and(|save| has_ended(&save.id));
        if is_open && modes.contains(&mode.as_str()) && !take_unfinished(store, &mode, text) {
            restored.left_out.push(mode);
        }
    }

    backup.set_aside.retain(|item| !shelf.contains(item));
    if !backup.set_aside.is_empty() {
        shelf.extend(backup.set_aside);
        store.put_shelf(&shelf);
    }
    Profile::update(store, |stored| *stored = profile);
    Progress::update(store, |stored| *stored = progress);
    Ok(Restored { changed: contents(store) != before, ..restored })
}

fn read(text: &str) -> Result<Backup, BackupError> {
    if text.len() as u64 > MAX_BACKUP_BYTES {
        return Err(BackupError::TooLarge);
    }
    let json = read_json(text)?;
    if json["format"] != FORMAT {
        let is_match = Document::from_json(json).is_ok();
        return Err(if is_match { BackupError::SingleMatch } else { BackupError::NotBackup });
    }
    for versioned in [&json, &json["profile"], &json["progress"]] {
        check_version(versioned)?;
    }
    // Matches travel as they were stored, and are checked when they are opened, so that one that
    // was already damaged doesn't cost the player all the rest.
    Ok(read_fields(&json)?)
}

/// Takes a match if that loses no move made here. False if its own moves had to be left out.
fn take_unfinished(store: &mut Store, mode: &str, theirs: String) -> bool {
    let ours = store.get(mode);
    if ours.as_ref().is_some_and(|ours| leads_to(&theirs, ours)) {
        return true;
    }
    let loses_nothing = ours.is_none_or(|ours| leads_to(&ours, &theirs));
    if loses_nothing {
        store.put(mode, Some(theirs));
    }
    loses_nothing
}

/// Whether two saves are of one match, and `later` has all the moves of `earlier`.
fn leads_to(earlier: &str, later: &str) -> bool {
    let moves = |save: &StoredSave| save.record["moves"].as_array().cloned().unwrap_or_default();
    match (stored_save(earlier), stored_save(later)) {
        (Some(first), Some(last)) => {
            first.id == last.id && moves(&last).starts_with(&moves(&first))
        }
        _ => earlier == later,
    }
}

fn stored_save(text: &str) -> Option<StoredSave> {
    serde_json::from_str(text).ok()
}
