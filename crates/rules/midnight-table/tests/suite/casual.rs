//! How Casual seats talk, vote and choose at night.

use game_core::Level::Casual;
use game_core::{Game, Seat};
use midnight_table::{Event, Move, Role, Side, Statement};

use crate::support::{Table, chatty_match, chatty_matches};

#[test]
fn the_opening_has_one_to_four_lines_and_always_the_detectives_accusation() {
    let mut accusations = 0;
    for seed in 0..500 {
        let mut finder = None;
        chatty_match(6 + seed as usize % 5, Casual, seed).replay_events(&mut |game, event| {
            match event {
                Event::DiscussionOpened => {
                    let mut bots = game.seats().without(Seat::PLAYER).iter();
                    finder = bots.find(|&seat| game.view(seat).unreported_find().is_some());
                }
                Event::VotingOpened => {
                    let today = game.history().today();
                    let opening = today.split(|said| said.speaker == Seat::PLAYER).next().unwrap();
                    assert!((1..=4).contains(&opening.len()), "seed {seed}: {opening:?}");
                    if let Some(finder) = finder {
                        let mut own = opening.iter().filter(|said| said.speaker == finder);
                        assert!(own.any(|said| matches!(
                            said.statement,
                            Statement::Report(_, Side::Mafia)
                        )));
                        accusations += 1;
                    }
                }
                _ => {}
            }
        });
    }
    assert!(accusations > 100);
}

#[test]
fn openings_have_every_kind_of_line() {
    let matches = (0..100).map(|seed| chatty_match(8, Casual, seed));
    let said: Vec<_> =
        matches.flat_map(|played| played.game().history().speeches().to_vec()).collect();
    for kind in ["death", "save", "caution", "calm", "voted-for-town", "spared", "tie"] {
        assert!(said.iter().any(|said| said.statement.to_string().contains(kind)), "{kind}");
    }
}

#[test]
fn at_either_level_the_table_answers_every_statement_of_the_players() {
    for played in chatty_matches(400) {
        for day in played.game().history().speeches().chunk_by(|one, next| one.day == next.day) {
            for (index, said) in
                day.iter().enumerate().filter(|(_, said)| said.speaker == Seat::PLAYER)
            {
                let answerer = day.get(index + 1).map(|answer| answer.speaker);
                assert!(answerer.is_some_and(|seat| seat != Seat::PLAYER), "{day:?}");
                if let Statement::Ask(seat) | Statement::Accuse(seat, _) = said.statement {
                    assert_eq!(answerer, Some(seat), "{day:?}");
                }
            }
        }
    }
}

#[test]
fn mafia_never_vote_for_mafia_and_a_detective_always_votes_for_a_find() {
    for seed in 0..300 {
        chatty_match(10, Casual, seed).replay_events(&mut |game, event| {
            let Event::Voted(vote) = event else { return };
            for (seat, ballot) in
                vote.ballots.entries().filter_map(|(seat, ballot)| Some((seat, ballot?)))
            {
                let view = game.view(seat);
                let voters = vote.ballots.seats_where(|ballot| ballot.is_some());
                let found = view.findings.seats_where(|side| side == Some(Side::Mafia)) & voters;
                assert!(!view.allies.contains(ballot));
                assert!(found.is_empty() || found.contains(ballot));
            }
        });
    }
}

/// Day 1, after Gray's death. The Detective has found nothing.
fn morning() -> Table {
    Table::new("TMMSDTTT").night(7, 4, 4).clone()
}

#[test]
fn an_accusation_draws_votes_and_a_defence_turns_them_away() {
    let votes = |table: &mut Table| table.open_voting().rate(Casual, 6, "vote 5");
    let silent = votes(&mut morning());
    let accused = votes(morning().say(1, "accuse 5"));
    assert!(accused > 2.0 * silent);
    assert!(votes(morning().say(0, "accuse 5")) > 2.0 * silent);
    assert!(votes(morning().say(1, "accuse 5").say(0, "defend 5")) < accused / 2.0);
}

#[test]
fn pressure_draws_the_attack_and_the_investigation_and_a_claim_the_doctor() {
    let tonight = |table: &mut Table, seat| table.tie().rate(Casual, seat, "target 5");
    for (seat, speaker, statement) in
        [(1, 0, "accuse 5"), (3, 0, "accuse 5"), (4, 5, "claim detective")]
    {
        let moved = tonight(morning().say(speaker, statement), seat);
        assert!(moved > 1.5 * tonight(&mut morning(), seat), "seat {seat}");
    }
}

#[test]
fn the_mafia_and_the_doctor_lean_toward_the_powers_and_the_player() {
    let table = Table::new("TMMSDTTT");
    for seat in [1, 4] {
        let rate = |target| table.rate(Casual, seat, &format!("target {target}"));
        let plain = (rate(5) + rate(6) + rate(7)) / 3.0;
        assert!([0, 3, 4].map(rate).iter().all(|&leaned| leaned > plain), "seat {seat}");
    }
}

#[test]
fn the_real_detective_counter_claims_and_the_table_splits() {
    let mut table = morning();
    table.say(0, "claim detective");
    let counter = Move::Say(Statement::Claim(Role::Detective));
    assert_eq!(table.give_floor(3).0.bot_move(Seat::new(3), Casual), counter);
    table.say(3, "claim detective").open_voting();
    let against_player = [1, 2, 4, 5, 6].map(|seat| table.rate(Casual, seat, "vote 0"));
    assert!(against_player.iter().any(|&rate| rate > 0.6), "{against_player:?}");
    assert!(against_player.iter().any(|&rate| rate < 0.2), "{against_player:?}");
}

#[test]
fn a_believed_report_sways_the_vote_and_a_disproved_one_turns_it_on_the_liar() {
    let mut table = morning();
    assert!(table.say(0, "report 5 mafia").open_voting().rate(Casual, 6, "vote 5") > 0.9);
    table.vote_out(5).night(4, 4, 6).open_voting();
    assert!(table.rate(Casual, 6, "vote 0") > 0.9);
}
