use cases::{Attempt, Move, Refusal, Search, Setup, Source, words};
use game_core::{Game, Options, Seat, Seats, Seed};

use crate::brute_force::{every_answer, fits};

fn setup(options: &str) -> Result<Setup, String> {
    let mut setup = Setup::default();
    for (name, value) in options.split(' ').filter_map(|option| option.split_once('=')) {
        setup.set(name, value).map_err(|error| error.to_string())?;
    }
    Ok(setup)
}

/// Case 5, whose Mafia are in seats 1 and 3.
fn attempt(options: &str, moves: &str) -> Attempt {
    let setup = setup(&format!("number=5 {options}")).unwrap();
    let mut attempt = Attempt::deal(&setup, Seed(0), &mut |_, _| {});
    for action in moves.split(',') {
        attempt.play(Seat::PLAYER, action.parse().unwrap(), &mut |_, _| {}).unwrap();
    }
    attempt
}

#[test]
fn options_are_listed_only_when_set_and_read_back() {
    for options in ["grade=easy", "like=3 cast=avery,drew strict=on skip=9", "statements=4 hints=2"]
    {
        let listed = setup(options).unwrap().list();
        let listed: Vec<_> = listed.iter().map(|(name, value)| format!("{name}={value}")).collect();
        assert_eq!(listed.join(" "), options);
    }
}

#[test]
fn a_bad_option_says_what_is_allowed() {
    for (options, allowed) in [
        ("like=41", "like can’t be “41”: it must be a whole number from 1 to 40"),
        ("statements=8", "from 0 to 7"),
        ("hints=4", "from 0 to 3"),
        ("cast=avery,morrow", "“morrow”: it must be avery, blair"),
        ("strict=maybe", "on or off"),
        ("like=3 statements=7", "left out"),
    ] {
        assert!(setup(options).unwrap_err().contains(allowed), "{options}");
    }
}

#[test]
fn a_recipe_makes_a_fair_case_for_a_given_cast_on_any_seed() {
    for (options, names) in [
        ("like=3 cast=drew,avery,blair,casey", "Avery, Blair, Casey and Drew"),
        ("like=3 cast=indigo,gray", "Gray, Indigo, Avery and Blair"),
        (
            "like=13 cast=avery,blair,drew,ellis,harper,indigo",
            "Avery, Blair, Drew, Ellis, Harper and Indigo",
        ),
    ] {
        let (setup, mut guilty) = (setup(options).unwrap(), Seats::NONE);
        for seed in (0..60).map(Seed) {
            let case = Search::new(setup, seed).finish();
            let mut answers = every_answer(&case);
            answers.retain(|&answer| fits(&case, answer, case.seats()));
            assert_eq!(answers, [case.answer()]);
            assert_eq!(words::names(&case, case.seats()), names);
            assert_eq!(words::crime(setup.source, seed), None);
            assert!(!words::solution(&case, setup.source).contains('“'));
            guilty = guilty | case.answer().team;
        }
        assert_eq!(guilty, Search::new(setup, Seed(0)).finish().seats());
    }
}

#[test]
fn free_hints_are_spent_before_any_star() {
    let view = |moves| attempt("hints=1", moves).view(Seat::PLAYER);
    let cost = |moves| (view(moves).free_hints_left(), view(moves).stars());
    assert_eq!(cost("mark 0 town"), (1, 3));
    assert_eq!(cost("hint, hint, hint"), (0, 3));
    assert_eq!(cost("hint, mark 0 town, hint"), (0, 2));
}

#[test]
fn only_a_strict_case_is_lost_with_its_last_star() {
    let misses = "name 0 1, name 0 2, name 0 3";
    assert!(!attempt("", misses).to_act().is_empty());
    let mut lost = attempt("strict=on", misses);
    assert_eq!((lost.to_act(), lost.winners()), (Seats::NONE, Seats::NONE));
    assert_eq!(lost.play(Seat::PLAYER, Move::Undo, &mut |_, _| {}), Err(Refusal::Lost));
    assert_eq!(words::costs(&lost.view(Seat::PLAYER)), "Lost after 3 wrong answers.");
}

#[test]
fn a_hint_never_takes_the_last_star_of_a_strict_case() {
    let ask =
        |options, moves| attempt(options, moves).play(Seat::PLAYER, Move::Hint, &mut |_, _| {});
    assert_eq!(ask("strict=on", "name 0 1, name 0 2"), Err(Refusal::LastStar));
    assert_eq!(ask("strict=on", "name 0 1, hint"), Ok(()));
    assert_eq!(ask("strict=on hints=1", "name 0 1, name 0 2"), Ok(()));
}

#[test]
fn a_hosted_case_speaks_of_guilt() {
    let source = setup("like=13").unwrap().source;
    for case in (0..40).map(|seed| source.case(Seed(seed))) {
        let told = words::retold(source, &words::solution(&case, source));
        for stray in ["Mafia", "Town", "both guilty", "one guilty", "The guilty"] {
            assert!(!told.contains(stray), "{told}");
        }
    }
    assert_eq!(words::retold(Source::default(), "Name the Mafia"), "Name the Mafia");
}
