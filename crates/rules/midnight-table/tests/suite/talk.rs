//! The floor, the limits on talk, and what the record makes of claims.

use game_core::Seat;
use midnight_table::{Disproof, Move, Phase, Refusal};

use crate::support::Table;

/// Day 1, after Gray's death.
fn morning() -> Table {
    Table::new("TMMSDTTT").night(7, 4, 1).clone()
}

#[test]
fn the_floor_goes_round_from_the_victim_and_ends_with_the_player() {
    let mut table = Table::new("TMMSDTTT");
    table.night(5, 4, 1);
    let mut order = Vec::new();
    while table.game().phase() == Phase::Discussion {
        order.push(table.floor());
        table.play(table.floor(), "done").unwrap();
    }
    assert_eq!(order, [6, 7, 1, 2, 3, 4, 0]);
}

#[test]
fn a_seat_that_is_accused_or_asked_answers_first() {
    assert_eq!(morning().say(1, "accuse 5").floor(), 5);
    assert_eq!(morning().say(0, "ask 4").floor(), 4);
    assert_eq!(morning().say(0, "defend 4").floor(), 1);
}

#[test]
fn the_player_has_three_statements_a_day_and_then_still_opens_the_vote() {
    let mut table = morning();
    table.say(0, "accuse 1").say(0, "defend 0").say(0, "claim doctor").give_floor(0);
    assert_eq!(table.view(0).statements_left(), 0);
    assert_eq!(table.play(0, "ask 2"), Err(Refusal::NoStatementsLeft));
    assert_eq!(table.tie().night(6, 4, 2).view(0).statements_left(), 3);
}

#[test]
fn a_seat_that_has_said_its_fill_can_still_answer_the_player() {
    let mut table = morning();
    table.say(1, "accuse 5").say(1, "accuse 6").say(1, "accuse 4").give_floor(1);
    assert_eq!(table.play(1, "accuse 3"), Err(Refusal::NoStatementsLeft));
    assert_eq!(table.say(0, "ask 1").play(1, "accuse 5"), Ok(()));
}

#[test]
fn senseless_statements_are_refused_by_name() {
    let mut table = morning();
    table.say(0, "accuse 1").give_floor(0);
    assert_eq!(table.play(0, "accuse 1"), Err(Refusal::AlreadySaid));
    assert_eq!(table.play(0, "accuse 0"), Err(Refusal::TargetIsSelf));
    assert_eq!(table.play(0, "ask 7"), Err(Refusal::TargetEliminated));
    assert_eq!(table.play(0, "claim mafia"), Err(Refusal::ClaimsMafia));
    assert_eq!(table.play(1, "accuse 0"), Err(Refusal::NotAwaited));
}

#[test]
fn a_cited_fact_must_be_on_the_record() {
    let mut table = Table::new("TMMMSDTTTT");
    table.night(9, 5, 1).say(1, "accuse 6").say(6, "defend 1").say(4, "report 1 mafia");
    table.say(8, "accuse 7").vote(|seat| [1, 6, 1, 1, 1, 1, 8, 1, 7][seat]);
    table.night(8, 5, 2).say(4, "report 7 town").say(2, "report 5 mafia").give_floor(0);
    let true_and_false = [
        ("accuse 6 spared 1", "accuse 7 spared 1"),
        ("accuse 6 defended-mafia 1", "accuse 2 defended-mafia 1"),
        ("accuse 6 voted-for-town 8", "accuse 2 voted-for-town 1"),
        ("accuse 7 motive 8", "accuse 6 motive 1"),
        ("accuse 5 named-by 2", "accuse 5 named-by 4"),
        ("accuse 2 rivals 4", "accuse 2 rivals 5"),
        ("accuse 2 hounds 5", "accuse 2 hounds 9"),
        ("accuse 3 quiet", "accuse 6 quiet"),
        ("accuse 2 calm", "accuse 2 lied"),
        ("defend 7 cleared-by 4", "accuse 7 cleared-by 4"),
        ("defend 4 accused-mafia 1", "accuse 4 accused-town 1"),
        ("defend 2 voted-for-mafia 1", "defend 6 voted-for-mafia 1"),
        ("defend 6 framed-by 1", "defend 7 framed-by 8"),
        ("defend 4 claim", "defend 5 claim"),
        ("doubt 4", "doubt 5"),
        ("remark death", "remark save"),
        ("remark caution", "remark tie"),
    ];
    for (founded, unfounded) in true_and_false {
        assert_eq!(table.clone().play(0, founded), Ok(()), "{founded}");
        assert_eq!(table.play(0, unfounded), Err(Refusal::Unfounded), "{unfounded}");
    }
}

fn disproof(table: &Table) -> Option<Disproof> {
    table.game().history().claim(Seat::PLAYER).unwrap().disproof
}

#[test]
fn a_revealed_role_disproves_a_claim_or_a_report() {
    let (detective, framed) = (Seat::new(3), Seat::new(5));
    let lie = || morning().say(0, "report 5 mafia").clone();
    assert_eq!(disproof(lie().vote_out(6)), None);
    assert_eq!(disproof(lie().vote_out(5)), Some(Disproof::WrongAbout(framed)));
    assert_eq!(disproof(lie().vote_out(3)), Some(Disproof::HeldBy(detective)));
    assert_eq!(disproof(lie().vote_out(0)), Some(Disproof::Unmasked));
}

#[test]
fn a_story_can_disprove_itself() {
    let after = |first, second| disproof(morning().say(0, first).say(0, second));
    assert_eq!(after("claim townsperson", "claim doctor"), None);
    assert_eq!(after("claim doctor", "claim detective"), Some(Disproof::ChangedStory));
    assert_eq!(after("report 1 town", "report 1 mafia"), Some(Disproof::ChangedStory));
    assert_eq!(after("report 1 town", "report 2 town"), Some(Disproof::TooManyReports));
}

#[test]
fn a_detective_has_a_find_to_report_each_day_until_it_is_out() {
    let mut table = Table::new("SMMTDTTT");
    assert_eq!(table.night(7, 4, 1).view(0).unreported_find(), Some(Seat::new(1)));
    assert_eq!(table.say(0, "report 1 mafia").view(0).unreported_find(), None);
    assert_eq!(table.clone().tie().night(6, 4, 3).view(0).unreported_find(), Some(Seat::new(1)));
    assert_eq!(table.vote_out(1).night(6, 4, 3).view(0).unreported_find(), None);
}

#[test]
fn text_that_is_no_move_says_why() {
    let cause = |text: &str| text.parse::<Move>().unwrap_err();
    assert_eq!(cause("vote 12"), "there is no seat 12");
    assert_eq!(cause("accuse 1 spared"), "there is no such reason");
    assert_eq!(cause("report 1 guilty"), "side can’t be “guilty”: it must be town or mafia");
    assert!(cause("shout").starts_with("moves read like"));
}
