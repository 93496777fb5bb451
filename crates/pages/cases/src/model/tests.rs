use cases::{Attempt, Date, Grade, Mark, Move, Source, Standing};
use game_core::{Game, Level, Match, Seat, Seed};
use midnight_table::Mood;
use shell_model::Address;

use super::*;

fn casebook(number: u8) -> Source {
    Source::Casebook(number.to_string().parse().unwrap())
}

/// The Mafia are in seats 1 and 3 of case 5. In case 34 they are in 3, the Godfather, 5 and 6.
fn played(number: u8, moves: &str) -> Match<Attempt> {
    let mut played = Match::deal(casebook(number).into(), Level::Casual, Seed(0), &mut |_, _| {});
    for action in moves.split_terminator(',') {
        played.play_offered(Seat::PLAYER, action.parse().unwrap(), &mut |_, _| {});
    }
    played
}

fn board(moves: &str, looking: Looking) -> Board {
    let (played, mut latest) = (played(5, moves), None);
    played.replay_events(&mut |_, event| latest = Some(event));
    let view = played.game().view(Seat::PLAYER);
    Board::new(&view, latest, looking, &view.case.proof(), None)
}

fn column<T>(board: &Board, read: fn(&SeatLook) -> T) -> Vec<T> {
    board.seats.iter().map(read).collect()
}

#[test]
fn a_tapped_report_lights_the_seats_that_it_names_and_says_when_it_is_true() {
    use Spotlight::*;
    let board = board("", Looking { report: Some(Seat::new(3)), step: None });
    assert_eq!(column(&board, |it| it.spotlight), [Subject, Subject, Aside, Speaker, Aside]);
    assert!(board.note.paragraphs[0].starts_with("True exactly when one of"));
}

#[test]
fn nothing_is_judged_until_the_player_supposes_or_answers() {
    let marked = board("mark 0 mafia, mark 4 mafia", Looking::default());
    assert_eq!(column(&marked, |it| it.standing), [Standing::Open; 5]);
    let worried = column(&marked, |it| it.mood == Mood::Worried);
    assert_eq!(worried, [true, false, false, false, true]);

    for moves in ["suppose, mark 0 mafia, mark 4 mafia", "mark 0 mafia, mark 4 mafia, name 0 4"] {
        assert_eq!(board(moves, Looking::default()).seats[2].standing, Standing::Broken, "{moves}");
    }
}

#[test]
fn the_note_follows_what_the_player_did_last() {
    let missed = "mark 0 mafia, mark 4 mafia, name 0 4";
    for (moves, topic) in [
        (String::new(), Topic::Crime),
        ("hint, suppose".to_owned(), Topic::Supposition),
        ("hint, suppose, drop".to_owned(), Topic::Hint),
        (format!("suppose, {missed}"), Topic::WrongAnswer),
        (format!("{missed}, hint"), Topic::Hint),
        (format!("{missed}, mark 1 town"), Topic::WrongAnswer),
        (format!("{missed}, mark 0 blank"), Topic::Briefing),
    ] {
        assert_eq!(board(&moves, Looking::default()).note.topic, topic, "{moves}");
    }
}

#[test]
fn a_hint_shows_its_seat_only_from_the_second_stage() {
    assert!(board("hint", Looking::default()).note.subjects.is_empty());
    assert_eq!(board("hint, hint", Looking::default()).note.subjects.first(), Some(Seat::new(0)));
}

#[test]
fn the_hint_button_asks_no_star_for_a_hint_that_undo_brings_back() {
    let button = |moves| {
        let view = played(5, moves).game().view(Seat::PLAYER);
        (hint_move(&view), hint_label(&view).1)
    };
    assert_eq!(button("hint, mark 0 town"), (Move::Hint, Price::Star));
    assert_eq!(button("hint, mark 0 town, undo"), (Move::Recall, Price::Nothing));
}

#[test]
fn the_proof_fills_in_the_marks_as_it_goes() {
    use Mark::*;
    let at = |step| column(&board("name 1 3", Looking { report: None, step }), |it| it.mark);
    assert_eq!(at(Some(0)), [Town, Blank, Blank, Blank, Blank]);
    assert_eq!(at(None), [Town, Mafia, Town, Mafia, Town]);
}

#[test]
fn a_tap_offers_the_godfather_only_where_there_is_one() {
    let next =
        |number| next_mark(&played(number, "mark 0 mafia").game().view(Seat::PLAYER), Seat::new(0));
    assert_eq!(
        [5, 34].map(next),
        [Mark::Blank, Mark::Godfather].map(|it| Move::Mark(Seat::new(0), it))
    );
}

#[test]
fn keys_stay_within_the_table() {
    let last = Some(Key::Seat(Seat::new(4)));
    assert_eq!(["5", "6", "0"].map(|key| Key::read(key, None, 5)), [last, None, None]);
    assert_eq!(Key::read("ArrowUp", Some(Seat::new(0)), 5), last);
}

#[test]
fn a_link_opens_the_case_that_it_names_or_none() {
    let today: Date = "2027-01-04".parse().unwrap();
    let linked = |address: &str| Pick::linked(&Address::parse(address), today, Seed(99));
    for source in [Source::Endless(Grade::Hard), casebook(12), Source::Daily(today)] {
        let pick = Pick::new(source, Seed(7));
        assert_eq!(linked(&format!("{}&from=a-friend", pick.address())), Some(pick));
    }
    assert_eq!(linked("#/cases?daily").map(|pick| pick.source), Some(Source::Daily(today)));
    assert_eq!(linked("#/cases?grade=easy").map(|pick| pick.seed), Some(Seed(99)));
    for query in [
        "",
        "pace=fast",
        "grade=tough&seed=7",
        "number=41",
        "date=2027-02-30",
        "seed=x",
        "date=2027-01-31&number=3",
    ] {
        assert_eq!(linked(&format!("#/cases?{query}")), None, "{query}");
    }
}

#[test]
fn the_best_stars_of_a_case_are_kept() {
    let results = ["hint, name 1 3", "name 0 1, hint, name 1 3", "mark 0 town"]
        .map(|moves| result(&played(5, moves)));
    let stars = Stars(results.into_iter().flatten().collect());
    assert_eq!([4, 5].map(|number| stars.best(casebook(number))), [None, Some(2)]);
    assert_eq!(stars.in_casebook(), (1, 2));
}

#[test]
fn each_trophy_has_its_own_way_to_be_earned() {
    let earned = |number, moves| {
        let played = played(number, moves);
        let earned = ACHIEVEMENTS.iter().filter(|it| (it.is_earned_by)(&played));
        earned.map(|it| it.trophy.id).collect::<Vec<_>>()
    };
    assert_eq!(earned(5, "name 1 3"), [""; 0]);
    assert_eq!(earned(34, "suppose, drop, mark 3 godfather"), [""; 0]);
    assert_eq!(earned(5, "suppose, drop, name 1 3"), ["devils-advocate"]);
    assert_eq!(earned(34, "name 3 5 6"), ["all-in-the-head", "no-loose-ends"]);
    assert_eq!(earned(34, "hint, suppose, mark 3 godfather, name 3 5 6"), ["kingpin"]);
    assert_eq!(earned(34, "hint, mark 5 godfather, name 3 5 6"), [""; 0]);
}

#[test]
fn seats_fill_the_table_and_keep_apart() {
    for seats in 3..=8 {
        let places: Vec<_> = (0..seats).map(|index| place(Seat::new(index), seats)).collect();
        for (index, [x, y]) in places.iter().enumerate() {
            let [next_x, next_y] = places[(index + 1) % seats];
            assert!(
                x.abs().max(y.abs()) <= 100 && ((x - next_x).abs() > 45 || (y - next_y).abs() > 90)
            );
        }
    }
}

#[test]
fn the_record_of_play_names_a_case_by_its_title() {
    assert_eq!(summary(&played(5, "hint, name 1 3")), "★★☆ Easy · Table for Two");
}

#[test]
fn a_case_opens_with_its_crime_and_makes_way_for_the_work() {
    let note = |moves| board(moves, Looking::default()).note;
    assert_eq!(note("").topic, Topic::Crime);
    assert!(note("").paragraphs[0].starts_with("A judge booked a table for two"));
    assert_eq!(note("mark 0 town").topic, Topic::Briefing);
}
