use game_core::{Game, Level, Match, Seat, Seed};

use super::{Staged, matches, seat, seats, setup};
use crate::{
    AfterHours, Cause, Event, History, Move, News, Phase, Reason, Refusal, Reversal, Speech,
    Statement,
};

/// The player has the floor, and has found that seat 5 reads as Mafia.
fn players_turn() -> Staged {
    let mut table =
        Staged::new("detective townsperson townsperson townsperson godfather/ex-con forger/doctor");
    table.night(&[(0, "target 5"), (5, "target 1")]);
    table.until(Phase::Talk, &[(4, "report vouched 1")]);
    table.back_to_player();
    table
}

#[test]
fn a_reason_must_be_a_public_fact() {
    let mut table = players_turn();
    for text in [
        "accuse 4 report 0 1",
        "defend 5 report 0 1",
        "accuse 5 clash 4 1",
        "accuse 5 slip 1",
        "accuse 5 report 0 9",
        "deny",
    ] {
        assert_eq!(table.attempt(0, text), Err(Refusal::Unfounded), "{text}");
    }
    table.play(0, "accuse 5 report 0 1");
    assert_eq!(
        (table.game.to_act(), table.game.history().leaning(Seat::PLAYER)),
        (seats(&[5]), Some(seat(5)))
    );
}

#[test]
fn the_player_has_three_statements_and_may_not_repeat_one() {
    let mut table = players_turn();
    for text in ["ask 1", "defend 1 report 4 1", "accuse 5"] {
        table.play(0, text).back_to_player();
        assert!(table.attempt(0, text).is_err());
    }
    assert_eq!(table.game.legal_moves(Seat::PLAYER), [Move::Done]);
}

#[test]
fn a_true_reason_turns_more_seats_than_none() {
    let votes_won = |with_reason: bool| {
        let mut votes = 0;
        for seed in 0..150 {
            let mut played = Match::<AfterHours>::deal(
                setup(&[("players", "7")]),
                Level::Casual,
                Seed(seed),
                &mut |_, _| {},
            );
            let mut target = None;
            while played.game().history().days.first().is_none_or(|day| day.votes.is_empty()) {
                let actor = played.game().to_act().first().unwrap();
                let mut action = played.bot_move(actor, Level::Casual);
                if let (Seat::PLAYER, Move::Say(Statement::Accuse(seat, reason))) = (actor, action)
                {
                    (target, action) = (
                        Some(seat),
                        Move::Say(Statement::Accuse(seat, reason.filter(|_| with_reason))),
                    );
                }
                played.play_offered(actor, action, &mut |_, _| {});
            }
            votes += played.game().history().days[0].votes[0].voters_for(target.unwrap()).len();
        }
        votes
    };
    assert!(votes_won(true) > votes_won(false));
}

#[test]
fn a_seat_that_trusts_the_player_votes_as_called_or_says_why_not() {
    let mut followed = 0;
    for level in [Level::Casual, Level::Expert] {
        matches(level, 8, |game, event| {
            let (history, Event::News(News::Voted(vote))) = (game.history(), event) else { return };
            let Some(call) = history.leaning(Seat::PLAYER).filter(|_| !vote.is_runoff) else {
                return;
            };
            for follower in history.trusting().without(call) {
                let objects = |said: &Speech| {
                    said.speaker == follower
                        && matches!(said.statement, Statement::Defend(seat, _) if seat == call)
                };
                let is_objection = history.talk().iter().any(objects)
                    || history.leaning(follower).is_some_and(|own| own != call);
                assert!(vote.votes[follower] == call || is_objection, "{history:?}");
                followed += usize::from(vote.votes[follower] == call);
            }
        });
    }
    assert!(followed > 50);
}

#[test]
fn no_bot_votes_for_a_seat_that_its_own_report_clears_while_it_has_a_choice() {
    for level in [Level::Casual, Level::Expert] {
        let (mut before, mut tested) = (None::<History>, 0);
        matches(level, 25, |game, event| {
            if let (Some(history), Event::News(News::Voted(vote))) = (&before, event) {
                for voter in (game.seats() - game.team().seats()).without(Seat::PLAYER) {
                    let (cleared, choice) = (history.cleared_by(voter), history.candidates(voter));
                    assert!((cleared & game.team().seats()).is_empty());
                    assert!(!cleared.contains(vote.votes[voter]) || (choice - cleared).is_empty());
                    tested += usize::from(!(cleared & choice).is_empty());
                }
            }
            before = Some(game.history().clone());
        });
        assert!(tested > 200, "{tested}");
    }
}

/// Six seats as their first discussion opens.
fn opening() -> Staged {
    let mut table =
        Staged::new("townsperson detective townsperson townsperson godfather/ex-con forger/doctor");
    table.night(&[(1, "target 2"), (5, "target 3")]);
    table.until(Phase::Talk, &[(4, "report vouched 1")]);
    table
}

#[test]
fn an_accused_player_may_answer_before_the_seats_that_waited() {
    for charge in ["accuse 0", "done"] {
        let mut table = opening();
        let next = |table: &Staged| table.game.to_act().first().unwrap().index();
        for text in ["later", "later", charge, "later", "later"] {
            table.play(next(&table), text);
        }
        assert_eq!(table.game.view(Seat::PLAYER).answers_early(), charge != "done");
        if charge != "done" {
            assert_eq!(table.attempt(0, "accuse 3"), Err(Refusal::NotAnAnswer));
            table.play(0, "deny");
        }
        for _ in 0..4 {
            assert_eq!(table.attempt(next(&table), "later"), Err(Refusal::CannotWait));
            table.play(next(&table), "lean 0");
        }
        assert_eq!(table.play(0, "done").game.history().phase, Phase::Vote);
    }
}

#[test]
fn a_torn_seat_counts_for_neither_votes_for_one_and_chooses_after_the_players_argument() {
    let mut torn = 0;
    matches(Level::Casual, 10, |game, event| {
        let history = game.history();
        let Event::News(News::Voted(vote)) = event else { return };
        for seat in history.seats.without(Seat::PLAYER).iter().filter(|_| !vote.is_runoff) {
            let Some(pair) = history.torn(seat) else { continue };
            assert!(history.leaning(seat).is_none() && pair.contains(vote.votes[seat]));
            // An early answer draws no reaction of its own, but the leanings come after it.
            assert!(history.arguments().all(|made| made.speaker != Seat::PLAYER), "{history:?}");
            torn += 1;
        }
    });
    assert!(torn > 10, "{torn}");
}

#[test]
fn a_seat_that_drops_a_suspect_cites_what_cleared_it_or_who_looks_worse() {
    let mut table = opening();
    table.ballot(&[3, 3, 3, 0, 3, 0]).night(&[(1, "target 0"), (4, "attack 2"), (5, "target 2")]);
    table.until(Phase::Talk, &[(5, "report guarded 4")]);
    let turn = |index, statement| {
        Reversal::in_speech(table.game.history(), Speech::new(seat(index), statement))
    };
    let cleared = Cause::Cleared(Reason::Report { teller: seat(1), day: 2 });
    assert_eq!(
        turn(3, Statement::Lean(seat(5))),
        Some(Reversal { speaker: seat(3), dropped: Seat::PLAYER, voted: Some(1), cause: cleared })
    );
    assert_eq!(turn(3, Statement::Lean(Seat::PLAYER)), None);
    assert_eq!(turn(1, Statement::Lean(seat(5))), None, "its suspect is out");

    let first = table.game.to_act().first().unwrap();
    let [old, new] =
        [0, 1].map(|place| table.game.history().candidates(first).iter().nth(place).unwrap());
    table.play(first.index(), &format!("lean {old}"));
    let turned =
        Reversal::in_speech(table.game.history(), Speech::new(first, Statement::Lean(new)));
    assert!(
        matches!(turned, Some(Reversal { cause: Cause::Worse(seat, _), voted: None, .. }) if seat == new)
    );
}
