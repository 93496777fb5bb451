use serde_json::{Value, json};

use crate::{assert_refused, nightcap, printed};

fn json_of(flags: &str) -> Value {
    serde_json::from_str(&printed(&mut nightcap(&format!("case --json {flags}")))).unwrap()
}

#[test]
fn json_has_every_claim_in_its_published_form() {
    let case = json_of("--number 13");
    assert_eq!((&case["mafia"], &case["godfather"]), (&json!(2), &json!(false)));
    assert_eq!(case["answer"], json!([2, 3]));
    let seats = json!([
        {"claim": "shadow", "about": [2], "says": []},
        {"claim": "ex-con", "about": [5], "says": null},
        {"claim": "detective", "about": [5], "says": "mafia"},
        {"claim": "lookout", "about": [5], "says": [2]},
        {"claim": "witness", "about": [0, 1, 2], "says": null},
        {"claim": "reporter", "about": [0, 2], "says": "different"},
    ]);
    assert_eq!(case["seats"], seats);
    assert_eq!(
        json_of("--number 3")["seats"][2],
        json!({"claim": "bartender", "about": [], "says": 1})
    );
    assert_eq!(json_of("--number 1")["seats"][1]["claim"], "partner");
}

#[test]
fn a_daily_is_the_endless_case_of_its_grade_and_seed() {
    let daily = json_of("--date 2026-12-25");
    assert_eq!((&daily["grade"], &daily["seed"]), (&json!("hard"), &json!("20261225")));
    assert_eq!(daily["seats"], json_of("--grade hard --seed 20261225")["seats"]);
    assert!(json_of("")["date"].is_string());
}

#[test]
fn the_answer_is_printed_only_when_asked_for() {
    let puzzle = printed(&mut nightcap("case --number 5"));
    let solved = printed(&mut nightcap("case --number 5 --solve"));
    assert!(
        puzzle.starts_with("Table for Two (Easy, case 5)") && !puzzle.contains("The Mafia are")
    );
    assert!(solved.starts_with(&puzzle) && solved.contains("The Mafia are"));
}

#[test]
fn a_story_mystery_prints_as_any_case_does() {
    let (case, other) = (json_of("--story 7 --solve"), json_of("--seed 7 --solve"));
    let keys = |case: &Value| case.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    assert_eq!(keys(&case), keys(&other));
    let names = json!(["Avery", "Blair", "Drew", "Ellis", "Finch", "Gray", "Harper"]);
    assert_eq!((&case["names"], &case["seed"], &case["mafia"]), (&names, &json!("7"), &json!(2)));
    assert_ne!(case["seats"], json_of("--story 8")["seats"]);

    let [first, second] = cases::Murder::new(game_core::Seed(7), 0).guilty().map(|it| it.name());
    let puzzle = printed(&mut nightcap("case --story 7"));
    let solved = printed(&mut nightcap("case --story 7 --solve"));
    assert!(
        puzzle.starts_with("Seven Statements (Medium, seed 7)") && !puzzle.contains("Mafia are")
    );
    assert!(solved.trim_end().ends_with(&format!("The Mafia are {first} and {second}.")));
}

#[test]
fn a_bad_grade_date_or_number_is_named() {
    for (flags, cause) in [
        ("--grade tough", "it must be easy, medium, hard or fiendish"),
        ("--date 2027-02-29", "date can’t be “2027-02-29”"),
        ("--number 41", "from 1 to 40"),
        ("--seed -1", "seed can’t be “-1”"),
        ("--seed 1 --number 1", "cannot be used with"),
        ("--story -1", "seed can’t be “-1”"),
        ("--story 1 --seed 1", "cannot be used with"),
        ("--story 1 --grade easy", "cannot be used with"),
        ("--grade hard --number 1", "number 1 is easy, not hard"),
    ] {
        assert_refused(&mut nightcap(&format!("case {flags}")), cause);
    }
}
