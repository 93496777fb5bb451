//! Arguing over which of two Detectives is the real one.

use game_core::{Level, Seat};
use midnight_table::{Reason, Refusal, Verb};

use crate::support::{Table, chatty_matches};

/// Casey, the Detective, and Avery, a Mafia, each make a claim on day 1, in that order.
fn quarrel(caseys: &str, averys: &str) -> Table {
    let mut table = Table::new("TMMSDTTTT");
    table.night(8, 4, 1).say(3, caseys).say(1, averys).give_floor(0);
    table
}

/// The points on offer for and against the two claimants.
fn offered(table: &Table) -> Vec<String> {
    let ways = [1, 3].into_iter().flat_map(|seat| [(Verb::Accuse, seat), (Verb::Defend, seat)]);
    let choices = ways.flat_map(|(verb, seat)| table.view(0).choices(verb, Seat::new(seat)));
    let points = choices.filter(|it| matches!(it.statement.reason(), Some(Reason::Versus(..))));
    points.map(|choice| choice.statement.to_string()).collect()
}

#[test]
fn a_claim_made_under_fire_counts_against_its_maker() {
    assert_eq!(
        offered(&quarrel("report 1 mafia", "report 3 mafia")),
        [
            "accuse 1 cornered 3",
            "accuse 1 claimed-after 3",
            "defend 3 unforced 1",
            "defend 3 claimed-before 1"
        ]
    );
}

#[test]
fn either_side_can_be_argued_when_neither_was_forced() {
    assert_eq!(
        offered(&quarrel("claim detective", "claim detective")),
        [
            "accuse 1 claimed-after 3",
            "defend 1 challenged 3",
            "accuse 3 challenged-by 1",
            "defend 3 claimed-before 1"
        ]
    );
}

#[test]
fn cards_bear_out_results_and_votes() {
    let mut table = quarrel("report 2 mafia", "claim detective");
    table.vote(|seat| if matches!(seat, 1 | 2) { 5 } else { 2 }).night(7, 4, 5).give_floor(0);
    for (point, is_true) in [
        ("defend 3 proven 1", true),
        ("accuse 1 unproven 3", true),
        ("defend 3 voted-better 1", true),
        ("accuse 1 voted-worse 3", true),
        ("defend 1 proven 3", false),
        ("accuse 3 voted-worse 1", false),
        ("accuse 3 proven 1", false),
        ("defend 3 proven 5", false),
    ] {
        let verdict = if is_true { Ok(()) } else { Err(Refusal::Unfounded) };
        assert_eq!(table.clone().play(0, point), verdict, "{point}");
    }
}

#[test]
fn a_point_wins_more_votes_than_a_bare_accusation() {
    for level in [Level::Casual, Level::Expert] {
        let votes = |charge| {
            let mut table = quarrel("report 1 mafia", "report 3 mafia");
            table.say(0, charge).open_voting();
            (4..8).map(|voter| table.rate(level, voter, "vote 1")).sum::<f64>()
        };
        let (argued, bare) = (votes("accuse 1 cornered 3"), votes("accuse 1"));
        assert!(argued > bare, "{level:?}: {argued} against {bare}");
    }
}

#[test]
fn computer_seats_make_such_points_too() {
    let points = chatty_matches(150).map(|played| {
        let said = played.game().history().speeches().iter();
        said.filter(|it| it.speaker != Seat::PLAYER)
            .filter(|it| matches!(it.statement.reason(), Some(Reason::Versus(..))))
            .count()
    });
    assert!(points.sum::<usize>() > 30);
}
