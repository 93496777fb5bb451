use cases::{Attempt, Date, Mark, Move, Refusal, Search, Setup, Source, Stage, View, words};
use game_core::{Chance, Document, Game, Level, Match, Options, Record, Seat, Seed};

/// Case 5: Blair and Drew, in seats 1 and 3, are the Mafia.
fn played(moves: &str) -> Match<Attempt> {
    let setup = Source::Casebook("5".parse().unwrap()).into();
    let mut played = Match::deal(setup, Level::Casual, Seed(0), &mut |_, _| {});
    for action in moves.split_terminator(',') {
        played.play(Seat::PLAYER, action.parse().unwrap(), &mut |_, _| {}).unwrap();
    }
    played
}

fn after(moves: &str) -> View {
    played(moves).game().view(Seat::PLAYER)
}

#[test]
fn a_hint_costs_one_star_for_its_three_stages() {
    let stages = ["hint", "hint, hint", "hint, hint, hint"].map(after);
    assert_eq!(stages.each_ref().map(View::stars), [2; 3]);
    let stages = stages.map(|view| view.hint.unwrap().stage);
    assert_eq!(stages, [Stage::Clues, Stage::Seat, Stage::Reasoning]);
}

#[test]
fn a_hint_closes_when_its_seat_is_marked_and_the_next_is_paid_for() {
    assert_eq!(after("hint, mark 0 town").hint, None);
    assert_eq!(after("hint, mark 0 town, hint").stars(), 1);
}

#[test]
fn an_open_hint_gives_way_to_a_wrong_mark() {
    let view = after("hint, mark 1 town, hint");
    assert_eq!(view.hint.unwrap().lead, cases::Lead::Mistake(Seat::new(1)));
}

#[test]
fn a_wrong_answer_costs_a_star_and_the_case_goes_on() {
    let view = after("name 0 1");
    assert_eq!((view.stars(), view.answer), (2, None));
    let view = after("name 0 1, name 0 2, name 0 3, name 0 4, name 1 3");
    assert_eq!((view.stars(), view.answer), (0, Some(view.case.answer())));
}

#[test]
fn undo_takes_back_marks_but_no_cost() {
    let view = after("mark 2 town, hint, name 0 1, mark 2 mafia, undo");
    assert_eq!((view.marks.0[Seat::new(2)], view.stars()), (Mark::Town, 1));
}

#[test]
fn supposed_marks_are_dropped_or_kept_whole() {
    let trying = "mark 0 town, suppose, mark 0 mafia, mark 1 mafia";
    assert_eq!(after(&format!("{trying}, drop")).shown_marks(), after("mark 0 town").marks);
    assert_eq!(after(&format!("{trying}, keep")).marks, after("mark 0 mafia, mark 1 mafia").marks);
    assert_eq!(after(&format!("{trying}, drop, undo")), after(trying));
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    for (moves, action, refusal) in [
        ("", "mark 5 town", Refusal::NoSuchSeat(Seat::new(5))),
        ("", "mark 0 godfather", Refusal::NoGodfather),
        ("", "mark 0 blank", Refusal::SameMark),
        ("", "undo", Refusal::NothingToUndo),
        ("", "keep", Refusal::NotSupposing),
        ("", "name 1", Refusal::TeamSize(2)),
        ("", "name 1 9", Refusal::NoSuchSeat(Seat::new(9))),
        ("suppose", "hint", Refusal::Supposing),
        ("hint, hint, hint", "hint", Refusal::HintGiven),
        ("hint, mark 0 town", "recall", Refusal::NothingToRecall),
        ("name 0 1", "name 1 0", Refusal::AlreadyTried),
        ("name 1 3", "undo", Refusal::Solved),
    ] {
        let (mut game, action) = (played(moves).game().clone(), action.parse::<Move>().unwrap());
        assert!(!game.legal_moves(Seat::PLAYER).contains(&action));
        assert_eq!(game.play(Seat::PLAYER, action, &mut |_, _| panic!()), Err(refusal));
        assert_eq!(&game, played(moves).game());
    }
}

#[test]
fn any_play_is_saved_and_replays() {
    for (seed, grade) in (0..12).map(Seed).zip(cases::Grade::ALL.into_iter().cycle()) {
        let mut search = Search::new(Source::Endless(grade).into(), seed);
        while search.step().is_none() {}
        let mut played =
            Match::<Attempt>::deal(search.setup(), Level::Casual, seed, &mut |_, _| {});
        assert_eq!(played.game().view(Seat::PLAYER).case, Source::Endless(grade).case(seed));
        let mut chance = Chance::new(seed);
        while let Some(&action) = chance.pick(&played.game().legal_moves(Seat::PLAYER)) {
            played.play_offered(Seat::PLAYER, action, &mut |_, _| {});
        }
        let document = Document::open(&played.record().to_text()).unwrap();
        assert_eq!(
            Match::replay(&Record::read(&document).unwrap(), &mut |_, _| {}),
            Ok(played.clone())
        );
        assert!(played.is_over());
    }
}

#[test]
fn a_shared_result_names_no_seat() {
    let shared = words::share(&after("hint, name 0 1, name 1 3"));
    assert_eq!(
        shared,
        "Nightcap Cases: Table for Two (Case 5)\n★☆☆ Solved with 1 hint and 1 wrong answer."
    );
}

#[test]
fn a_bad_grade_date_or_number_is_named_and_changes_nothing() {
    let dates = ["2026-02-29", "2026-1-5", "1969-12-31", "+2026-01-05", "10000-01-01", "today", ""];
    let others = [("grade", "tough"), ("number", "0"), ("number", "41"), ("number", "300")];
    for (name, value) in dates.map(|date| ("date", date)).into_iter().chain(others) {
        let mut setup = Setup::default();
        let complaint = setup.set(name, value).unwrap_err().to_string();
        assert!(complaint.starts_with(&format!("{name} can’t be “{value}”")), "{complaint}");
        assert_eq!(setup, Setup::default());
    }
}

#[test]
fn the_daily_changes_at_midnight_utc() {
    const LEAP_DAY_MS: u64 = 1_835_395_200_000;
    let dates = [LEAP_DAY_MS - 1, LEAP_DAY_MS, u64::MAX].map(|ms| Date::at(ms).to_string());
    assert_eq!(dates, ["2028-02-28", "2028-02-29", "9999-12-31"]);
}

#[test]
fn a_hint_that_undo_brings_back_is_recalled_for_nothing() {
    for (moves, paid) in [
        ("hint, hint, mark 0 town, undo", 1),
        ("hint, hint, mark 0 town, mark 0 blank", 1),
        ("hint, hint, mark 0 town, hint, undo", 2),
    ] {
        let view = after(&format!("{moves}, recall"));
        assert_eq!((view.hints, view.hint), (paid, after("hint, hint").hint), "{moves}");
        assert_eq!(after(&format!("{moves}, recall, hint")).hints, paid, "{moves}");
    }
    // Saved cases have paid for this, and their stars must not change.
    assert_eq!(after("hint, mark 0 town, undo, hint").hints, 2);
}

fn setup(options: &[(&str, &str)]) -> Result<Setup, String> {
    let mut setup = Setup::default();
    let set = options.iter().try_for_each(|(name, value)| setup.set(name, value));
    set.map(|()| setup).map_err(|bad| bad.to_string())
}

#[test]
fn no_skip_gives_a_date_or_a_number_another_case() {
    for source in [("date", "2027-01-31"), ("number", "34")] {
        let mut search = Search::new(setup(&[source]).unwrap(), Seed(7));
        let case = std::iter::repeat_with(|| search.step()).flatten().next();
        assert_eq!(Search::new(search.setup(), Seed(8)).step(), case, "it opens with no search");
        for skip in ["1", "500"] {
            for mut altered in [setup(&[source]).unwrap(), search.setup()] {
                altered.set("skip", skip).unwrap();
                assert_eq!(Some(Search::new(altered, Seed(7)).finish()), case);
            }
        }
    }
}

#[test]
fn a_case_that_is_named_twice_is_refused() {
    let complaint = "grade can’t be “hard”: it must be left out, since the case already has a date";
    assert_eq!(setup(&[("date", "2027-01-31"), ("grade", "hard")]), Err(complaint.to_owned()));
    assert!(setup(&[("number", "3"), ("date", "2027-01-31")]).is_err());
    assert!(setup(&[("grade", "easy"), ("number", "3")]).is_err());
    assert_eq!(setup(&[("grade", "easy")]), Ok(Setup::default()));
}
