//! The records of the latest matches, which are kept for Review.

use game_core::{Document, LoadError, read_json};
use serde_json::Value;

use crate::ledger::sitting::Sitting;
use crate::ledger::sort_by_time;
use crate::store::Store;
use crate::stored_options::StoredOptions;

pub(crate) const FOLDER: &str = "record/";
const KEPT: usize = 50;

/// A finished match, with the looks that it was played in.
pub struct KeptRecord {
    pub document: Document,
    pub looks: StoredOptions,
}

impl KeptRecord {
    pub fn open(store: &Store, id: &str) -> Result<Self, LoadError> {
        let json = read_json(&store.get(&name(id)).ok_or(LoadError::Field("record"))?)?;
        let looks = StoredOptions(json["looks"].clone());
        Ok(Self { document: Document::from_json(json)?, looks })
    }
}

pub(crate) fn name(id: &str) -> String {
    format!("{FOLDER}{id}")
}

/// The text to keep of a record.
pub(crate) fn with_looks(mut record: Value, looks: &StoredOptions) -> String {
    if let Some(fields) = record.as_object_mut() {
        fields.insert("looks".to_owned(), looks.0.clone());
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
