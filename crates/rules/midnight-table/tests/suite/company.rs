//! The options that arrange a table: named Mafia, regard and a spared player.

use game_core::{Game, Level, Match, Options, Seat, Seats, Seed};
use midnight_table::{Event, MidnightTable, Role, Setup};

use crate::support::{Played, Table, ignore, seats};

const LEVELS: [Level; 2] = [Level::Casual, Level::Expert];

/// Options as in `players=8 role=mafia`.
fn setup(options: &str) -> Setup {
    let mut setup = Setup::default();
    for (name, value) in options.split(' ').map(|option| option.split_once('=').unwrap()) {
        setup.set(name, value).unwrap();
    }
    setup
}

fn deal(options: &str, seed: u64) -> Played {
    Match::deal(setup(options), Level::Casual, Seed(seed), &mut ignore)
}

fn mafia(played: &Played) -> Seats {
    played.game().roles().seats_where(|role| role == Role::Mafia)
}

/// How many events pass `test`, over many matches of bots of `level`.
fn count(options: &str, level: Level, test: impl Fn(Event) -> bool) -> usize {
    let mut count = 0;
    for seed in 0..200 {
        let mut watch = |_: &MidnightTable, event| count += usize::from(test(event));
        deal(options, seed).play_out(|_| level, 300, &mut watch);
    }
    count
}

#[test]
fn named_seats_are_mafia_as_far_as_the_table_has_the_seats_and_the_cards() {
    let cases = [
        ("players=8 role=mafia mafia=2", seats([0, 2])),
        ("players=8 role=doctor mafia=7,1,3", seats([1, 7])),
        ("players=6 mafia=9,4,2", seats([4])),
        ("players=6 role=mafia mafia=3", seats([0])),
    ];
    for (options, expected) in cases {
        for played in (0..50).map(|seed| deal(options, seed)) {
            let (setup, roles) = (played.record().setup, played.game().roles());
            assert_eq!(mafia(&played), expected, "{options}");
            assert!(setup.role.is_none_or(|role| roles[Seat::PLAYER] == role));
            assert!(roles.contains(&Role::Doctor) && roles.contains(&Role::Detective));
        }
    }
}

#[test]
fn the_rest_of_the_mafia_fall_evenly() {
    let mut counts = [0_usize; 8];
    for seed in 0..2100 {
        mafia(&deal("mafia=3", seed)).iter().for_each(|seat| counts[seat.index()] += 1);
    }
    let is_fair = |(seat, &count): (usize, &usize)| count.abs_diff(300) < 60 || seat == 3;
    assert!(counts.iter().enumerate().all(is_fair), "{counts:?}");
}

#[test]
fn naming_the_mafia_shows_in_no_view_of_the_town() {
    let view = |options| deal(options, 3).game().view(Seat::PLAYER);
    assert_eq!(view("role=doctor mafia=1,2"), view("role=doctor mafia=6,4"));
    assert_eq!(view("role=doctor mafia=1,2"), view("role=doctor"));
}

#[test]
fn a_warm_seat_of_either_side_never_votes_or_speaks_against_the_player() {
    let warm = seats([1, 2, 3]);
    let turns_on_player = |event| match event {
        Event::Voted(vote) => !(vote.voters_for(Seat::PLAYER) & warm).is_empty(),
        Event::Said { seat, statement } => {
            warm.contains(seat) && statement.attacked() == Some(Seat::PLAYER)
        }
        _ => false,
    };
    for (level, role) in LEVELS.into_iter().flat_map(|it| [(it, "mafia"), (it, "detective")]) {
        assert!(count(&format!("role={role}"), level, turns_on_player) > 20);
        assert_eq!(count(&format!("role={role} warm=1,2,3"), level, turns_on_player), 0);
    }
}

#[test]
fn the_players_accusation_moves_an_even_seat_of_either_side_and_not_a_cold_one() {
    let gain = |cold, level, voter| {
        let options = format!("role=townsperson mafia=1,2 cold={cold}");
        let is_plain =
            |played: &Played| played.game().roles().to_vec()[3..6] == [Role::Townsperson; 3];
        let mut table = Table((0..).map(|seed| deal(&options, seed)).find(is_plain).unwrap());
        table.night(5, 4, 4);
        let before = table.clone().open_voting().rate(level, voter, "vote 4");
        table.say(0, "accuse 4").say(0, "rally 4");
        table.open_voting().rate(level, voter, "vote 4") - before
    };
    for (level, voter) in LEVELS.into_iter().flat_map(|level| [(level, 1), (level, 3)]) {
        assert!(gain("none", level, voter) > 0.1);
        assert!(gain("1,3", level, voter).abs() < 1e-9);
    }
}

#[test]
fn the_mafia_attack_the_player_unless_told_to_spare_them() {
    let is_attacked = |event| matches!(event, Event::Night(night) if night.kill == Seat::PLAYER);
    for level in LEVELS {
        assert!(count("role=doctor", level, is_attacked) > 20);
        assert_eq!(count("role=doctor spare=yes", level, is_attacked), 0);
    }
}

#[test]
fn a_spared_player_is_warned_of_every_casual_vote_against_them_on_the_first_day() {
    let unwarned = |options, seed| {
        let (mut accusers, mut unwarned) = (Seats::NONE, Seats::NONE);
        deal(options, seed).play_out(|_| Level::Casual, 1, &mut |_, event| match event {
            Event::Said { seat, statement } if statement.attacked() == Some(Seat::PLAYER) => {
                accusers = accusers.with(seat);
            }
            Event::Voted(vote) => unwarned = vote.voters_for(Seat::PLAYER) - accusers,
            _ => {}
        });
        unwarned.len()
    };
    let total = |options| (0..300).map(|seed| unwarned(options, seed)).sum::<usize>();
    assert!(total("players=6 role=doctor") > 20);
    assert_eq!(total("players=6 role=doctor spare=yes"), 0);
}

#[test]
fn the_most_lopsided_tables_play_to_their_end() {
    let all = "1,2,3,4,5,6,7,8,9";
    let tables = ["players=6", "players=10", "players=6 role=mafia", "players=10 role=mafia"];
    let favours = [format!("warm={all}"), format!("cold={all}"), "warm=1,3,5 cold=2,4".to_owned()];
    for (table, favour) in tables.iter().flat_map(|it| favours.iter().map(move |to| (it, to))) {
        for (level, seed) in Level::ALL.into_iter().cycle().zip(0..30) {
            let options = format!("{table} {favour} spare=yes mafia=9,1,5 cast=indigo");
            let mut played = deal(&options, seed);
            played.play_out(|_| level, 300, &mut ignore);
            assert!(played.is_over(), "{options}, seed {seed}");
        }
    }
}
