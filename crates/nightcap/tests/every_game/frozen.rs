//! Records of each format, with the checksum of the events that they gave then.
//!
//! Nothing rewrites these files: a failure here means that a player's save now plays differently.
//! They hold every size, rule set and role, own decks, and every kind of move, played by bots and
//! by random legal moves.

use std::fmt::Display;
use std::fs;
use std::path::Path;

use game_core::{Bot, Document, FORMAT_VERSION, Match, Record, Seat};
use serde::Deserialize;
use serde_json::Value;

super::for_every_game![frozen_records_give_their_events, frozen_records_are_written_as_they_were];

/// Each file, as its format, its mode and its number of records.
const FILES: [(u64, &str, usize); 11] = [
    (1, "last-hand", 156),
    (1, "midnight-table", 210),
    (2, "after-hours", 125),
    (2, "cases", 51),
    (2, "long-night", 75),
    (2, "midnight-table", 105),
    (3, "after-hours", 45),
    (3, "cases", 12),
    (3, "long-night", 70),
    (3, "midnight-table", 30),
    (3, "story", 4),
];

#[derive(Deserialize)]
struct Frozen {
    /// The CRC-32 of the events as a JSON array.
    events_crc32: u32,
    /// How many of them the player witnessed, which is what a save's `shown` counts.
    witnessed: Option<usize>,
    record: Value,
}

/// Each line of the game's files, with the record that it holds.
fn frozen<G: Bot>() -> Vec<(String, Frozen, Record<G>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen");
    let mut all = Vec::new();
    for (version, mode, count) in FILES.into_iter().filter(|&(_, mode, _)| mode == G::MODE) {
        let text = fs::read_to_string(folder.join(format!("v{version}/{mode}.jsonl"))).unwrap();
        assert_eq!(text.lines().count(), count, "records have gone missing");
        for line in text.lines() {
            let frozen: Frozen = serde_json::from_str(line).unwrap();
            let record = Record::read(&Document::from_json(frozen.record.clone()).unwrap());
            all.push((line.to_owned(), frozen, record.unwrap()));
        }
    }
    assert!(!all.is_empty(), "{} has no frozen records", G::MODE);
    all
}

fn frozen_records_give_their_events<G: Bot>() {
    for (_, frozen, record) in frozen::<G>() {
        let (mut events, mut witnessed) = (Vec::new(), 0);
        Match::replay(&record, &mut |game: &G, event| {
            witnessed += usize::from(game.witness(Seat::PLAYER, &event).is_some());
            events.push(event);
        })
        .unwrap();
        let checksum = crc32fast::hash(&serde_json::to_vec(&events).unwrap());
        assert_eq!(checksum, frozen.events_crc32, "seed {}", record.seed);
        assert!(frozen.witnessed.is_none_or(|then| then == witnessed), "seed {}", record.seed);
    }
}

fn frozen_records_are_written_as_they_were<G: Bot>() {
    for (line, frozen, record) in frozen::<G>() {
        let version = |number: &dyn Display| format!(r#""version":{number},"#);
        let line = line.replace(&version(&frozen.record["version"]), &version(&FORMAT_VERSION));
        assert!(line.contains(&record.to_compact_text()), "{line}");
    }
}
