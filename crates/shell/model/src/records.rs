//! The records of the latest matches, which are kept for Review.

use game_core::{Document, LoadError, Seed, read_json};
use serde_json::Value;

use crate::ledger::sitting::Sitting;
use crate::ledger::sort_by_time;
use crate::store::Store;
use crate::stored_options::StoredOptions;

pub(crate) const FOLDER: &str = "record/";
const KEPT: usize = 50;

/// A finished match, with the looks that it was played in.
pub struct KeptRecord {
    pub id: String,
    pub document: Document,
    pub looks: StoredOptions,
    /// Those that its moves don't show.
    pub hints: u16,
}

impl KeptRecord {
    pub fn open(store: &Store, id: &str) -> Result<Self, LoadError> {
        let json = read_json(&store.get(&name(id)).ok_or(LoadError::Field("record"))?)?;
        let looks = StoredOptions(json["looks"].clone());
        let hints = json["hints"].as_u64().and_then(|it| it.try_into().ok()).unwrap_or(0);
        Ok(Self { id: id.to_owned(), document: Document::from_json(json)?, looks, hints })
    }

    /// Those of `mode` that were dealt from `seed`, oldest first.
    pub fn dealt_from(store: &mut Store, mode: &str, seed: Seed) -> Vec<Self> {
        let of_mode = latest(store).into_iter().rev().filter(|it| it.mode == mode);
        let mut ids: Vec<_> = of_mode.map(|it| it.id.to_owned()).collect();
        // Reading fifty records in full would hold up the page.
        let field = format!(r#""seed":"{seed}""#);
        ids.retain(|id| store.get(&name(id)).is_some_and(|text| text.contains(&field)));
        ids.iter().filter_map(|id| Self::open(store, id).ok()).collect()
    }
}

pub(crate) fn name(id: &str) -> String {
    format!("{FOLDER}{id}")
}

/// The text to keep of a record.
pub(crate) fn to_keep(mut record: Value, looks: &StoredOptions, hints: u16) -> String {
    if let Some(fields) = record.as_object_mut() {
        fields.insert("looks".to_owned(), looks.0.clone());
        if hints > 0 {
            fields.insert("hints".to_owned(), hints.into());
        }
    }
    record.to_string()
}

/// The finished matches whose records are kept, newest first.
pub fn latest(store: &mut Store) -> Vec<Sitting<'_>> {
    let mut wanted = store.names_in(FOLDER);
    let mut latest = Vec::new();
    let mut lines = store.ledger().lines().rev();
    while !wanted.is_empty()
        && let Some(line) = lines.next()
    {
        let id = line.split('\t').nth(1);
        // A daily that outlived its record in an older format has a line with no round.
        if let Some(index) = wanted.iter().position(|name| name.strip_prefix(FOLDER) == id)
            && let Some(sitting) =
                Sitting::read(line).filter(|it| it.end.is_result() && it.round > 0)
        {
            wanted.swap_remove(index);
            latest.push(sitting);
        }
    }
    sort_by_time(&mut latest);
    latest.reverse();
    latest
}

/// Lets the oldest record make way for a new one. A restore may have left more than are kept.
pub(crate) fn make_room(store: &mut Store) {
    let latest = latest(store);
    if let Some(oldest) = latest.last().filter(|_| latest.len() >= KEPT).map(|it| name(it.id)) {
        store.put(&oldest, None);
    }
}
