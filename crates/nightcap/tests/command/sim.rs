use std::fs;
use std::io::Read;
use std::process::Stdio;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{assert_refused, nightcap, printed};

const GAMES: [&str; 2] = ["last-hand", "midnight-table"];

/// A run's summary, without its time, and its log.
fn run(flags: &str) -> (Value, Vec<Value>) {
    let scratch = tempdir().unwrap();
    let log = scratch.path().join("log.jsonl");
    let summary = printed(nightcap(&format!("sim {flags} --json --log")).arg(&log));
    let mut summary: Value = serde_json::from_str(&summary).unwrap();
    assert!(summary["seconds"].take().is_f64());
    let lines = fs::read_to_string(log).unwrap();
    (summary, lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

fn events_of<'a>(log: &'a [Value], kind: &'a str) -> impl Iterator<Item = &'a Value> {
    let events = log.iter().flat_map(|line| line["events"].as_array().unwrap());
    events.filter(move |event| event["type"] == kind)
}

fn moves_of(flags: &str) -> Vec<Value> {
    run(flags).1.iter().map(|line| line["record"]["moves"].clone()).collect()
}

#[test]
fn a_seed_gives_the_same_run_on_any_number_of_threads() {
    for game in GAMES
        .into_iter()
        .chain(["midnight-table --deck after-hours", "long-night --stake 2 --deck brawler"])
    {
        let on =
            |threads, seed| run(&format!("{game} --matches 70 --threads {threads} --seed {seed}"));
        let alone = on(1, 5);
        assert_eq!(alone.1.len(), 70);
        assert!(alone == on(3, 5), "{game} depends on the threads");
        assert!(alone.1 != on(3, 6).1, "{game} ignores the seed");
    }
}

#[test]
fn the_storys_summary_agrees_with_its_log_and_a_night_replays() {
    let (summary, log) = run("story --you expert --seek under-new-management --matches 2");
    for chapter in 1..=12 {
        let first_sitting = |night| {
            let mut tables = events_of(std::slice::from_ref(night), "finished");
            tables.find(|table| table["chapter"] == chapter).unwrap()["won"] == true
        };
        let wins = log.iter().filter(|&night| first_sitting(night)).count();
        assert_eq!(summary["chapter_win_rates"][chapter - 1], wins as f64 / 2.0);
    }
    let kept = events_of(&log, "ended").filter(|end| end["ending"] == "under-new-management");
    let kept = kept.count() as f64 / 2.0;
    assert!(kept > 0.0);
    assert_eq!(
        [&summary["you_win_rate"], &summary["ending_rates"]["under-new-management"]],
        [kept; 2]
    );

    let scratch = tempdir().unwrap();
    let file = scratch.path().join("night.json");
    fs::write(&file, log[0].to_string()).unwrap();
    let transcript = printed(nightcap("replay").arg(&file));
    for words in ["Chapter 1: Wipe Your Feet", "Mr Morrow: Come in", "Chapter 12", "The ending:"] {
        assert!(transcript.contains(words), "no “{words}”");
    }
}

#[test]
fn last_hands_summary_agrees_with_its_log() {
    let (summary, log) = run("last-hand --players 3 --rules cutthroat --ai random --matches 64");
    let wins = |seat: usize| events_of(&log, "won").filter(|won| won["seat"] == seat).count();
    assert_eq!(summary["seat_win_rates"], json!([0, 1, 2].map(|seat| wins(seat) as f64 / 64.0)));
    assert_eq!(summary["you_win_rate"], summary["seat_win_rates"][0]);
    assert_eq!(
        summary["moves"],
        events_of(&log, "played").chain(events_of(&log, "passed")).count()
    );
    assert_eq!([&summary["matches"], &summary["unfinished"]], [64, 0]);
    assert_eq!(log[0]["record"]["setup"], json!({ "players": 3, "rules": "cutthroat" }));
}

#[test]
fn midnight_tables_summary_agrees_with_its_log() {
    let (summary, log) = run("midnight-table --players 7 --role doctor --matches 64");
    let town_wins = events_of(&log, "won").filter(|won| won["side"] == "town").count();
    assert_eq!(summary["town_win_rate"], town_wins as f64 / 64.0);
    assert_eq!(summary["you_win_rate"], summary["town_win_rate"]);
    assert_eq!(summary["win_rates"]["role"]["doctor"], summary["win_rates"]["side"]["town"]);

    let nights = log.chunks(1).map(|line| events_of(line, "night").count());
    assert_eq!(summary["rounds"]["max"], nights.max().unwrap());
}

#[test]
fn the_long_night_is_of_the_second_edition_unless_told_otherwise() {
    let setup = |flags: &str| {
        run(&format!("long-night --matches 1 {flags}")).1[0]["record"]["setup"].clone()
    };
    assert_eq!(setup(""), json!({ "edition": 2, "unlocks": 20, "stake": 1, "deck": "regular" }));
    assert_eq!(
        setup("--unlocks 0 --stake 8 --deck high-roller"),
        json!({ "edition": 2, "unlocks": 0, "stake": 8, "deck": "high-roller" })
    );
    assert_eq!(setup("--edition 1"), json!({ "stake": 1, "deck": "regular" }));
    for (flags, cause) in [
        ("--edition 3", "1 or 2"),
        ("--unlocks 21", "0 to 20"),
        ("--edition 1 --stake 6", "4 or 5"),
        ("--edition 1 --unlocks 3", "left out of edition 1"),
    ] {
        let output = nightcap(&format!("sim long-night {flags}")).output().unwrap();
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause)
        );
    }
}

#[test]
fn the_long_nights_summary_agrees_with_its_log() {
    let (summary, log) = run("long-night --matches 30");
    let total = |kind: &str, key: &str| -> u64 {
        summary[kind].as_object().unwrap().values().map(|it| it[key].as_u64().unwrap()).sum()
    };
    let events = |kind| events_of(&log, kind).count() as u64;
    assert_eq!(total("cards", "offered"), 3 * events("cards_offered"));
    assert_eq!(total("wagers", "taken"), events("wager_placed"));
    assert_eq!(total("back_room", "taken"), events("chose"));
}

#[test]
fn a_log_line_replays() {
    let scratch = tempdir().unwrap();
    let log = scratch.path().join("log.jsonl");
    for (flags, heading) in [
        ("midnight-table", "Midnight Table:"),
        ("midnight-table --deck After-Hours", "deck after-hours,"),
        ("after-hours", "deck after-hours,"),
        ("long-night --deck sharper --stake 2", "deck sharper,"),
    ] {
        printed(nightcap(&format!("sim {flags} --matches 1 --log")).arg(&log));
        let transcript = printed(nightcap("replay").arg(&log));
        assert!(transcript.lines().next().unwrap().contains(heading), "{transcript}");
    }
}

#[test]
fn you_wins_over_mafia_which_wins_over_ai() {
    // Random seats are silent, so the speakers are the Casual ones.
    let (_, log) =
        run("midnight-table --matches 30 --role mafia --ai random --mafia casual --you random");
    assert!(events_of(&log, "said").count() > 0);
    for line in log.chunks(1) {
        let roles = &events_of(line, "dealt").next().unwrap()["roles"];
        for seat in events_of(line, "said").map(|said| said["seat"].as_u64().unwrap() as usize) {
            assert!(seat != 0 && roles[seat] == "mafia", "seat {seat} spoke among {roles}");
        }
    }
    assert_ne!(moves_of("last-hand --matches 5 --you expert"), moves_of("last-hand --matches 5"));
}

#[test]
fn the_table_has_intervals_for_every_kind_of_group() {
    for (game, kinds) in GAMES.into_iter().zip([["seat", "personality"], ["side", "role"]]) {
        let table = printed(&mut nightcap(&format!("sim {game} --matches 20")));
        for kind in kinds {
            let heads = |line: &str| line.starts_with(kind) && line.contains("95% interval");
            assert!(table.lines().any(heads), "no {kind} in\n{table}");
        }
        assert!(table.contains("median"));
    }
}

#[test]
fn a_closed_pipe_ends_a_run_quietly() {
    let mut endless = nightcap("sim last-hand --matches 1000000000 --log -");
    let mut process = endless.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    process.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = process.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[cfg(unix)]
#[test]
fn a_log_that_closes_early_is_an_error_while_the_summary_is_awaited() {
    let scratch = tempdir().unwrap();
    let pipe = scratch.path().join("pipe");
    printed(std::process::Command::new("mkfifo").arg(&pipe));
    let read_end = pipe.clone();
    std::thread::spawn(|| fs::File::open(read_end).unwrap().read_exact(&mut [0; 10]));
    let mut endless = nightcap("sim last-hand --matches 1000000000 --log");
    assert_refused(endless.arg(&pipe), "can't write the log");
}

#[test]
fn a_bad_option_is_named_with_what_is_allowed() {
    for (flags, cause) in [
        ("midnight-table --players 11", "--players can’t be “11”: it must be from 6 to 10"),
        ("last-hand --players -2", "it must be 2, 3 or 4"),
        ("last-hand --rules house", "classic or cutthroat"),
        ("last-hand --mafia expert", "--mafia doesn't apply to LAST HAND"),
        ("last-hand --role doctor", "--role doesn't apply to LAST HAND"),
        ("midnight-table --rules classic", "--rules doesn't apply to Midnight Table"),
        ("last-hand --deck after-hours", "--deck doesn't apply to LAST HAND"),
        ("midnight-table --stake 2", "--stake doesn't apply to Midnight Table"),
        ("after-hours --deck standard", "--deck can’t be “standard”"),
        ("midnight-table --deck tarot", "standard or after-hours"),
        ("last-hand --ai genius", "random, casual, expert"),
        ("last-hand --matches 0", "a whole number from 1 to"),
        ("last-hand --threads 0", "a whole number from 1 to"),
        ("last-hand --seed -1", "a whole number from 0 to"),
        ("last-hand --log no/such/folder/log", "--log needs a file that can be written"),
        ("story --seek lunch", "--seek can’t be “lunch”: it must be breakfast, time-please"),
        ("last-hand --seek breakfast", "--seek doesn't apply to LAST HAND"),
        ("story --players 4", "--players doesn't apply to The Late Mr Morrow"),
        ("chess", "last-hand, midnight-table"),
    ] {
        assert_refused(&mut nightcap(&format!("sim {flags}")), cause);
    }
}

#[test]
fn a_refused_run_leaves_an_existing_log_alone() {
    let scratch = tempdir().unwrap();
    let log = scratch.path().join("log.jsonl");
    fs::write(&log, "earlier").unwrap();
    assert_refused(nightcap("sim last-hand --players 9 --log").arg(&log), "--players");
    // No thread can have a stack of this size.
    let mut threadless = nightcap("sim last-hand --log");
    threadless.arg(&log).env("RUST_MIN_STACK", (usize::MAX / 4).to_string());
    assert_refused(&mut threadless, "can't start the threads");
    assert_eq!(fs::read_to_string(log).unwrap(), "earlier");
}
