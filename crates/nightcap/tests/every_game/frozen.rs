//! Records of format 1, each with the checksum of the events that it gave when it was released.
//!
//! Nothing rewrites these files: a failure here means that a player's save now plays differently.
//! They hold every size, rule set and role, played by bots and by uniformly random legal moves.

use std::fs;

use serde::Deserialize;
use serde_json::Value;
use table::{Bot, Document, Match, Record};

super::for_every_game!(frozen_records_give_their_events in
    last_hand::LastHand, midnight_table::MidnightTable);
super::for_every_game!(frozen_records_are_written_as_they_were in
    last_hand::LastHand, midnight_table::MidnightTable);

#[derive(Deserialize)]
struct Frozen {
    /// The CRC-32 of the events as a JSON array.
    events_crc32: u32,
    record: Value,
}

/// Each line of the game's file, with the record that it holds.
fn frozen<G: Bot>() -> Vec<(String, Frozen, Record<G>)> {
    let path = format!("{}/tests/frozen/{}.jsonl", env!("CARGO_MANIFEST_DIR"), G::ID);
    let read = |line: &str| {
        let frozen: Frozen = serde_json::from_str(line).unwrap();
        let record = Record::read(&Document::from_json(frozen.record.clone()).unwrap()).unwrap();
        (line.to_owned(), frozen, record)
    };
    let all: Vec<_> = fs::read_to_string(path).unwrap().lines().map(read).collect();
    assert!(all.len() >= 150, "records have gone missing");
    all
}

fn frozen_records_give_their_events<G: Bot>() {
    for (index, (_, frozen, record)) in frozen::<G>().into_iter().enumerate() {
        let mut events = Vec::new();
        Match::replay(&record, &mut |_, event| events.push(event)).unwrap();
        let checksum = crc32fast::hash(&serde_json::to_vec(&events).unwrap());
        assert_eq!(checksum, frozen.events_crc32, "line {}", index + 1);
    }
}

fn frozen_records_are_written_as_they_were<G: Bot>() {
    for (line, _, record) in frozen::<G>() {
        assert!(line.contains(&record.to_compact_text()), "{line}");
    }
}
