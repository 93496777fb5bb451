use game_core::{Game, Level, Seat};

use super::{Staged, matches, seat, seats};
use crate::{Event, News, Phase, Refusal, Side};

/// Eight seats, of which 5, 6 and 7 are the Mafia, on the first morning.
fn morning() -> Staged {
    let mut table = Staged::new(
        "witness ex-con townsperson townsperson townsperson godfather/detective forger/doctor fixer/shadow",
    );
    table.night(&[(6, "target 2"), (7, "target 2")]);
    table
}

/// Seven seats at Last Call, with 0, 1, 5 and 6 in. The Mafia are 5 and 6.
fn last_call() -> Staged {
    let mut table = Staged::new(
        "witness ex-con townsperson townsperson townsperson godfather/detective forger/doctor",
    );
    table.night(&[(6, "target 0")]);
    table.vote_out(2).night(&[(5, "attack 3"), (6, "target 0")]);
    table.vote_out(4).night(&[(6, "target 0")]);
    table
}

#[test]
fn town_claim_the_truth_and_the_mafia_any_town_role_of_the_deck() {
    let mut table = morning();
    assert_eq!(table.attempt(0, "claim detective"), Err(Refusal::Untrue));
    assert_eq!(table.attempt(5, "claim godfather"), Err(Refusal::NotInDeck));
    assert_eq!(table.attempt(5, "claim witness"), Ok(()));
    assert_eq!(table.game.history().claims, None, "claims are sealed until all are in");
}

#[test]
fn town_file_the_truth_and_the_mafia_anything_well_formed() {
    let mut table = morning();
    table.until(Phase::Reports, &[]);
    while let Some(teller) =
        table.game.to_act().first().filter(|_| table.game.history().phase == Phase::Reports)
    {
        let legal = table.game.legal_moves(teller);
        if teller == seat(5) {
            assert_eq!(legal.len(), 7 * 2 + 1);
            assert_eq!(table.attempt(5, "report guarded 1"), Err(Refusal::IllFormed));
            assert_eq!(table.attempt(5, "report checked 5 town"), Err(Refusal::IllFormed));
        } else if teller == seat(1) {
            assert_eq!(
                (legal.len(), table.attempt(1, "report vouched 5")),
                (1, Err(Refusal::Untrue))
            );
        }
        table.play(teller.index(), &legal[0].to_string());
    }
    assert_eq!(table.game.history().today().unwrap().filed().count(), 5);
}

#[test]
fn reports_go_clockwise_from_a_random_seat_with_the_player_last() {
    let (mut order, mut openers) = (Vec::new(), seats(&[]));
    matches(Level::Random, 6, |_, event| match event {
        Event::News(News::Reported { seat, .. }) => order.push(seat),
        Event::Dealt { .. } | Event::News(News::NightFell) => {
            order.pop_if(|seat| *seat == Seat::PLAYER);
            assert!(
                !order.contains(&Seat::PLAYER)
                    && order.windows(2).filter(|pair| pair[0] > pair[1]).count() <= 1
            );
            openers = openers | order.drain(..).take(1).collect();
        }
        _ => {}
    });
    assert!(openers.len() >= 8);
}

#[test]
fn a_majority_puts_a_seat_out_which_keeps_its_voice_and_vote() {
    let mut table = morning();
    assert_eq!(table.until(Phase::Vote, &[]).attempt(0, "vote 0"), Err(Refusal::BadSeat));
    table.ballot(&[1, 0, 0, 0, 0, 0, 1, 1]).night(&[
        (5, "attack 2"),
        (6, "target 3"),
        (7, "target 3"),
    ]);
    table.until(Phase::Talk, &[]);
    while table.game.to_act() != seats(&[0]) {
        table.play(table.game.to_act().first().unwrap().index(), "done");
    }
    table.play(0, "accuse 5").until(Phase::Vote, &[]);
    assert_eq!(table.game.to_act(), table.game.seats());
    assert_eq!(table.attempt(1, "vote 0"), Err(Refusal::BadSeat));
}

#[test]
fn half_is_no_majority_and_a_tied_runoff_goes_by_the_first_ballot() {
    let mut table = morning();
    table.ballot(&[5, 5, 5, 5, 6, 6, 7, 6]);
    assert_eq!(table.game.history().runoff(), Some(seats(&[5, 6])));
    assert_eq!(table.attempt(0, "vote 7"), Err(Refusal::NotInRunoff));
    let mut turned = table.clone();
    assert!(!table.ballot(&[5, 5, 5, 6, 6, 6, 5, 6]).game.history().present.contains(seat(5)));
    assert!(!turned.ballot(&[5, 5, 6, 6, 6, 6, 5, 6]).game.history().present.contains(seat(6)));
}

#[test]
fn there_is_no_parity_rule_and_last_call_goes_on_until_the_last_mafia_is_out() {
    let mut table = last_call();
    assert_eq!((table.game.winner(), table.game.history().present), (None, seats(&[0, 1, 5, 6])));
    assert_eq!(table.vote_out(5).game.history().phase, Phase::Trust);
    assert_eq!(table.game.history().caught(), seats(&[5]));
    assert_eq!(table.vote_out(6).game.winner(), Some(Side::Town));
    assert_eq!(table.game.winners(), seats(&[0, 1, 2, 3, 4]));
}

#[test]
fn the_mafia_win_when_last_call_takes_a_town_seat() {
    assert_eq!(last_call().vote_out(5).vote_out(1).game.winner(), Some(Side::Mafia));
}

#[test]
fn the_mafia_win_when_no_town_is_in() {
    let mut table =
        Staged::new("witness ex-con townsperson godfather/detective forger/doctor fixer/shadow");
    table.night(&[(4, "target 0"), (5, "target 0")]);
    table.vote_out(0).night(&[(3, "attack 1"), (4, "target 2"), (5, "target 2")]);
    assert_eq!(table.vote_out(2).game.winner(), Some(Side::Mafia));
}

#[test]
fn a_player_who_is_trusted_at_last_call_must_name_a_seat() {
    let mut table = last_call();
    table.until(Phase::Talk, &[(1, "trust")]);
    (1..7).for_each(|_| _ = table.play(table.game.to_act().first().unwrap().index(), "done"));
    assert_eq!(table.attempt(0, "done"), Err(Refusal::CallAwaited));
    table.play(0, "accuse 5").until(Phase::Vote, &[]);
}

#[test]
fn every_ballot_is_logged_with_its_votes_by_seat() {
    let mut runoffs = 0;
    matches(Level::Random, 2, |game, event| {
        if let Event::News(News::Voted(vote)) = event {
            let logged = serde_json::json!(event);
            assert_eq!(
                (&logged["type"], logged["votes"].as_array().map(Vec::len)),
                (&"voted".into(), Some(game.seats().len()))
            );
            runoffs += usize::from(vote.is_runoff);
        }
    });
    assert!(runoffs > 0);
}
