use game_core::{Game, Level, Match, Seat, Seed};

use super::{Staged, matches, seat, seats, setup};
use crate::{AfterHours, Event, History, Move, News, Phase, Refusal, Speech, Statement};

/// The player has the floor, and has found that seat 5 reads as Mafia.
fn players_turn() -> Staged {
    let mut table =
        Staged::new("detective townsperson townsperson townsperson godfather/ex-con forger/doctor");
    table.night(&[(0, "target 5"), (5, "target 1")]);
    table.until(Phase::Talk, &[(4, "report vouched 1")]);
    back_to_player(&mut table);
    table
}

fn back_to_player(table: &mut Staged) {
    while let Some(other) = table.game.to_act().without(Seat::PLAYER).first() {
        table.play(other.index(), "done");
    }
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
        back_to_player(table.play(0, text));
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
