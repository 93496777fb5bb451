//! Opening saved matches that editors have touched, or that are damaged.

use game_core::{
    Bot, Document, Game, Level, LoadError, MAX_FILE_BYTES, Match, Options, Record, Transcribe,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use crate::{cases, finished, for_every_game, ignore, share};

for_every_game![
    a_file_that_an_editor_has_touched_opens_the_same,
    a_bad_file_is_refused_with_its_cause,
    a_file_cut_off_anywhere_is_called_cut_off,
    damaged_bytes_never_panic,
    damaged_fields_never_panic,
];

fn sample<G: Bot>() -> Match<G> {
    finished(G::Setup::default(), Level::Casual, 7)
}

fn open<G: Game>(bytes: &[u8]) -> Result<Match<G>, LoadError> {
    let document = Document::open_file(&encoding_rs::UTF_8.decode(bytes).0, bytes.len() as u64)?;
    Match::replay(&Record::read(&document)?, &mut ignore)
}

/// The sample's record with the value at a JSON pointer replaced.
fn edited<G: Bot>(pointer: &str, value: Value) -> Vec<u8> {
    let mut record = json!(sample::<G>().record());
    *record.pointer_mut(pointer).expect("the record has that field") = value;
    record.to_string().into_bytes()
}

fn a_file_that_an_editor_has_touched_opens_the_same<G: Bot>() {
    let played = sample::<G>();
    let text = played.record().to_text();
    let marked = format!("\u{feff}{text}");
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let mut annotated = json!(played.record());
    annotated["comment"] = json!("très bien");
    annotated["moves"][0]["note"] = json!("bold");

    let variants: [(&str, Vec<u8>); 10] = [
        ("a byte-order mark", marked.clone().into()),
        ("capitals", text.to_uppercase().into()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("UTF-16 LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16 BE", utf16(&marked, u16::to_be_bytes)),
        ("blank lines", format!("\n\n{text}\n\n").into()),
        ("sorted keys and indentation", format!("{:#}", json!(played.record())).into()),
        ("unknown keys", annotated.to_string().into()),
        ("a number for the seed", edited::<G>("/seed", json!(7))),
        ("a log line around it", json!({ "record": played.record() }).to_string().into()),
    ];
    for (change, bytes) in variants {
        assert_eq!(open::<G>(&bytes).as_ref(), Ok(&played), "with {change}");
    }
}

#[test]
fn format_1_ignores_an_unknown_option() {
    let played = sample::<last_hand::LastHand>();
    let mut record = json!(played.record());
    record["version"] = json!(1);
    record["setup"]["theme"] = json!({ "dark": true });
    assert_eq!(open(record.to_string().as_bytes()), Ok(played));
}

fn a_bad_file_is_refused_with_its_cause<G: Bot>() {
    let moves = sample::<G>().record().moves.clone();
    let one_too_many = json!([&moves[..], &moves[..1]].concat());
    let after_the_end = format!("move {} is wrong: seat", moves.len() + 1);
    let (option, _) = G::Setup::default().list()[0];
    let bad_option = format!("{option} can’t be “11”");
    let line = sample::<G>().record().to_compact_text();
    let mut with_unknown_option = json!(sample::<G>().record());
    with_unknown_option["version"] = json!(2);
    with_unknown_option["setup"]["jokers"] = json!("wild");
    let files = [
        (vec![b' '; MAX_FILE_BYTES as usize + 1], "larger than the limit of 2 MB"),
        (b" \r\n".into(), "it is empty"),
        (line.encode_utf16().flat_map(u16::to_le_bytes).collect(), "without a byte-order mark"),
        (line.encode_utf16().flat_map(u16::to_be_bytes).collect(), "without a byte-order mark"),
        (b"Dear diary".into(), "not valid JSON"),
        (b"[".repeat(10_000), "not valid JSON"),
        (br#"{"name": "left-pad", "version": 1}"#.into(), "not a Nightcap match"),
        (b"[1, 2]".into(), "not a Nightcap match"),
        (edited::<G>("/version", json!(99)), "newer Nightcap (format 99"),
        (with_unknown_option.to_string().into(), "there is no option “jokers”"),
        (format!("{line}\n{line}\n").into(), "several matches"),
        (format!("[{line},{line}]").into(), "several matches"),
        (
            format!("{line}\n").repeat(MAX_FILE_BYTES as usize / line.len() + 1).into(),
            "several matches",
        ),
        (line.replace('"', "”").into(), "curly quotes"),
        (edited::<G>("/version", json!("one")), "“version” is missing or damaged"),
        (edited::<G>("/game", json!("chess\u{1b}[2J")), "unknown game, “chess\u{fffd}[2J”"),
        (edited::<G>("/setup", json!(null)), "“setup” is missing or damaged"),
        (edited::<G>(&format!("/setup/{option}"), json!(11)), &bad_option),
        (edited::<G>("/opponents", json!("gods")), "“opponents” is missing or damaged"),
        (edited::<G>("/seed", json!("-1")), "seed can’t be “-1”"),
        (edited::<G>("/seed", json!(1e19)), "its seed has no quotes"),
        (edited::<G>("/seed", json!(u64::MAX)), "its seed has no quotes"),
        (edited::<G>("/seed", json!(null)), "“seed” is missing or damaged"),
        (edited::<G>("/moves", json!({})), "“moves” is missing or damaged"),
        (edited::<G>("/moves/2/move", json!("dance")), "move 3 is wrong: “dance” is not a move"),
        (edited::<G>("/moves/1/seat", json!(77)), "move 2 is wrong: there is no seat 77"),
        (edited::<G>("/moves/0/seat", json!(9)), "move 1 is wrong: seat 9 can’t play"),
        (edited::<G>("/moves", one_too_many), &after_the_end),
    ];
    for (bytes, cause) in files {
        let message = open::<G>(&bytes).unwrap_err().to_string();
        assert!(message.contains(cause), "expected “{cause}” in “{message}”");
    }
    for (index, turn) in moves.iter().enumerate().take(20) {
        let action = json!(format!("{}\u{1b}", turn.action));
        let refusal = open::<G>(&edited::<G>(&format!("/moves/{index}/move"), action)).unwrap_err();
        assert!(!refusal.to_string().contains(char::is_control), "{refusal:?}");
    }
}

fn a_file_cut_off_anywhere_is_called_cut_off<G: Bot>() {
    let text = sample::<G>().record().to_text();
    let whole = text.trim_end().len();
    for length in (1..whole).step_by(whole / share::<G>(whole)) {
        assert_eq!(open::<G>(&text.as_bytes()[..length]), Err(LoadError::CutOff), "at {length}");
    }
}

/// Whatever opens must also be readable, and playable to its end.
fn survive<G: Bot + Transcribe>(bytes: &[u8]) {
    if let Ok(mut played) = open::<G>(bytes) {
        assert!(!G::transcript(&played).is_empty());
        played.play_out(|_| Level::Casual, crate::LAST_ROUND, &mut ignore);
        assert!(played.is_over());
    }
}

fn damaged_bytes_never_panic<G: Bot + Transcribe>() {
    let text = sample::<G>().record().to_text().into_bytes();
    let byte = prop_oneof![any::<u8>(), b'0'..=b'9'];
    proptest!(cases(share::<G>(500)), |(damage in prop::collection::vec((any::<Index>(), byte), 1..4))| {
        let mut bytes = text.clone();
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        survive::<G>(&bytes);
    });
}

fn damaged_fields_never_panic<G: Bot + Transcribe>() {
    let record = json!(sample::<G>().record());
    let moves = record["moves"].as_array().unwrap();
    let mut fields: Vec<_> = ["", "/version", "/game", "/setup", "/seed"].map(String::from).into();
    fields.extend(G::Setup::default().list().iter().map(|(name, _)| format!("/setup/{name}")));
    fields
        .extend((0..moves.len()).flat_map(|index| {
            ["", "/seat", "/move"].map(|field| format!("/moves/{index}{field}"))
        }));
    let words: Vec<_> =
        moves.iter().flat_map(|turn| turn["move"].as_str().unwrap().split(' ')).collect();
    let words: Vec<String> = words.into_iter().chain(["9", "-1", ""]).map(String::from).collect();
    let value = prop_oneof![
        select(vec![json!(null), json!([]), json!({}), json!(0.5), json!(u64::MAX)]),
        (-1..12).prop_map(Value::from),
        select(moves.clone()),
        prop::collection::vec(select(words), 1..4).prop_map(|words| words.join(" ").into()),
    ];
    proptest!(cases(share::<G>(500)), |(field in select(fields), value in value, kept in any::<Index>())| {
        let mut damaged = record.clone();
        *damaged.pointer_mut(&field).unwrap() = value;
        if let Some(moves) = damaged.get_mut("moves").and_then(Value::as_array_mut) {
            moves.truncate(kept.index(moves.len() + 1));
        }
        survive::<G>(damaged.to_string().as_bytes());
    });
}
