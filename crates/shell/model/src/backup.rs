//! Everything that is stored, as one file, and joining such a file to what a browser has.

use std::collections::BTreeMap;

use game_core::{Document, FORMAT_VERSION, LoadError, check_version, read_fields, read_json};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::preferences::Preferences;
use crate::records;
use crate::save::StoredSave;
use crate::store::{SetAside, Store};
use crate::unfinished::Unfinished;
use crate::upgrade::{self, PROFILE, PROGRESS, upgrade};

const FORMAT: &str = "nightcap-backup";
/// Browsers store about 5 MB for a site, and JSON within JSON takes more room.
pub const MAX_BACKUP_BYTES: u64 = 20_000_000;

#[derive(Serialize, Deserialize)]
struct Backup {
    format: String,
    version: u64,
    /// The text of each stored entry, by its name.
    entries: BTreeMap<String, String>,
}

/// What a backup in format 2 has beside its profile and its progress.
#[derive(Deserialize)]
struct OlderBackup {
    records: BTreeMap<String, String>,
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
    /// Whether the storage refused any of it, which then lasts only for the visit.
    pub refused: bool,
    /// Finished matches that were not here.
    pub matches: usize,
    /// The modes whose unfinished match stayed in the file, since another is under way here.
    pub left_out: Vec<String>,
    /// The modes whose unfinished match here turned out to have been finished elsewhere.
    pub ended_elsewhere: Vec<String>,
}

pub fn back_up(store: &Store) -> String {
    let backup =
        Backup { format: FORMAT.to_owned(), version: FORMAT_VERSION, entries: store.entries() };
    serde_json::to_string(&backup).expect("a backup is plain data")
}

/// Adds what the file has and the store lacks. A file that is refused changes nothing.
pub fn restore(store: &mut Store, modes: &[&str], text: &str) -> Result<Restored, BackupError> {
    let theirs = &mut read(text)?;
    upgrade(theirs);
    let (before, was_all_stored) = (store.entries(), store.is_all_stored());

    // What matters most goes first, in case room runs out.
    let matches = store.join(&theirs.ledger().lines().collect::<Vec<_>>());
    let mut restored = Restored { matches, ..Restored::default() };
    let preferences = Preferences::load(theirs);
    Preferences::update(store, |ours| ours.adopt(&preferences));
    for mode in modes {
        join_unfinished(store, theirs, mode, &mut restored);
    }
    store.add_set_aside(theirs.set_aside());
    for name in theirs.names_in(records::FOLDER) {
        if store.get(&name).is_none() {
            store.put(&name, theirs.get(&name));
        }
    }

    store.retry_unstored();
    restored.refused = !store.is_all_stored();
    restored.changed = !was_all_stored || store.entries() != before;
    Ok(restored)
}

/// The storage of the browser that was backed up. Saves travel as they were stored, and are
/// checked when they are opened, so that one that was damaged doesn't cost the player all the rest.
fn read(text: &str) -> Result<Store, BackupError> {
    if text.len() as u64 > MAX_BACKUP_BYTES {
        return Err(BackupError::TooLarge);
    }
    let json = read_json(text)?;
    if json["format"] != FORMAT {
        let is_match = Document::from_json(json).is_ok();
        return Err(if is_match { BackupError::SingleMatch } else { BackupError::NotBackup });
    }
    check_version(&json)?;
    if json["version"] == 2 {
        return Ok(read_older(&json)?);
    }
    Ok(Store::holding(read_fields::<Backup>(&json)?.entries))
}

fn read_older(json: &Value) -> Result<Store, LoadError> {
    let OlderBackup { records, unfinished: mut entries, set_aside } = read_fields(json)?;
    for name in [PROFILE, PROGRESS] {
        check_version(&json[name])?;
        upgrade::check(name, &json[name])?;
        entries.insert(name.to_owned(), json[name].to_string());
    }
    entries.extend(records.into_iter().map(|(id, text)| (records::name(&id), text)));
    let mut store = Store::holding(entries);
    store.add_set_aside(set_aside);
    Ok(store)
}

fn join_unfinished(store: &mut Store, theirs: &mut Store, mode: &str, restored: &mut Restored) {
    let note = |modes: &mut Vec<String>| {
        if modes.last().is_none_or(|last| last != mode) {
            modes.push(mode.to_owned());
        }
    };
    for ours in Unfinished::all(store, mode) {
        if store.ledger().has_ended(&ours.id) {
            store.remove(&ours.slot);
            note(&mut restored.ended_elsewhere);
        }
    }
    for Unfinished { slot, id, daily, .. } in Unfinished::all(theirs, mode) {
        let place = Unfinished::slot(mode, daily.map(|daily| daily.day));
        if store.ledger().has_ended(&id) {
            continue;
        }
        let (here, there) =
            (store.open(&place, StoredSave::read), theirs.open(&slot, StoredSave::read));
        match here.zip(there) {
            Some((here, there)) if leads_to(&there, &here) => {}
            Some((here, there)) if !leads_to(&here, &there) => note(&mut restored.left_out),
            _ => _ = store.put(&place, theirs.get(&slot)),
        }
    }
}

/// Whether two saves are of one match, and `later` has come at least as far as `earlier`.
fn leads_to(earlier: &StoredSave, later: &StoredSave) -> bool {
    let is_level = later.moves().len() == earlier.moves().len();
    let loses_challenge = is_level && earlier.challenge.is_some() && later.challenge.is_none();
    earlier.id == later.id && later.moves().starts_with(earlier.moves()) && !loses_challenge
}
