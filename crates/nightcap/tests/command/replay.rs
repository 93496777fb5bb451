use std::fs::{self, File};

use game_core::{Bot, Level, Match, Seed, Transcribe};
use last_hand::LastHand;
use midnight_table::MidnightTable;
use tempfile::tempdir;

use crate::{assert_refused, nightcap, printed};

fn check_transcript<G: Bot + Transcribe>() {
    let mut played = Match::<G>::deal(Default::default(), Level::Casual, Seed(3), &mut |_, _| {});
    played.play_out(|_| Level::Casual, u32::MAX, &mut |_, _| {});
    let scratch = tempdir().unwrap();
    let path = scratch.path().join("match.json");
    fs::write(&path, played.record().to_text()).unwrap();

    let transcript = printed(nightcap("replay").arg(&path));
    let (heading, body) = transcript.split_once("\n\n").unwrap();
    assert!(heading.starts_with(G::TITLE) && heading.ends_with("opponents casual, seed 3"));
    assert_eq!(body.trim_end(), G::transcript(&played).trim_end());
    assert_eq!(printed(nightcap("replay -").stdin(File::open(path).unwrap())), transcript);
}

#[test]
fn a_saved_match_prints_as_its_transcript() {
    check_transcript::<LastHand>();
    check_transcript::<MidnightTable>();
}

#[test]
fn a_file_that_cannot_be_replayed_is_named_with_the_cause() {
    let scratch = tempdir().unwrap();
    let path = scratch.path().join("match.json");
    assert_refused(nightcap("replay").arg(&path), "match.json: ");
    assert_refused(nightcap("replay").arg(scratch.path()), "it is a folder");

    fs::write(&path, r#"{"format": "nightcap", "version": 1, "game": "chess"}"#).unwrap();
    assert_refused(nightcap("replay").arg(&path), "unknown game, “chess”");

    File::create(&path).unwrap().set_len(3_000_000).unwrap();
    assert_refused(nightcap("replay").arg(&path), "larger than the limit");
    assert_refused(nightcap("replay -").stdin(File::open(path).unwrap()), "larger than the limit");
}
