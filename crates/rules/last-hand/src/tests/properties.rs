//! What holds in every match, at every table size and under both rule sets.

use game_core::{Chance, Document, Game, Level, Match, Record, Seat, Seats, Seed};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::{YOU, deal, play_out, positions, setups};
use crate::{Card, Event, LastHand, MAX_HP, Move, Rules};

/// Legal and illegal alike, with a seat and a copy beyond any table or hand.
fn every_move() -> Vec<Move> {
    let mut moves = vec![Move::Pass];
    for card in Card::ALL {
        for copy in 0..=5 {
            let targets = Seats::all(5).iter().map(Some).chain([None]);
            moves.extend(targets.map(|target| Move::Play { card, copy, target }));
        }
    }
    moves
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_match_ends_with_one_living_winner(seed: u64, level in select(&Level::ALL)) {
        for setup in setups() {
            let played = play_out(setup, seed, level);
            let game = played.game();
            prop_assert!(played.is_over());
            prop_assert_eq!(game.winners().len(), 1);
            prop_assert_eq!(game.winners(), game.view(YOU).living());
            let last_round = if setup.rules == Rules::Cutthroat { 40 } else { 300 };
            prop_assert!(game.round() <= last_round);
        }
    }

    #[test]
    fn numbers_stay_in_range_and_the_dead_take_no_part(seed: u64, level in select(&Level::ALL)) {
        for setup in setups() {
            play_out(setup, seed, level).replay_events(&mut |game, event| {
                let devices = game.board.devices;
                assert!(devices.iter().all(|device| device.hp <= MAX_HP && device.shield <= 20));
                let with_hp: Seats = game.seats().iter().filter(|&s| devices[s].hp > 0).collect();
                match event {
                    Event::Turn { seat, .. } => {
                        assert_eq!(with_hp, game.board.living);
                        assert!(with_hp.contains(seat) && with_hp.len() > 1);
                    }
                    Event::Played { seat, target, .. } => {
                        assert!(game.board.living.contains(seat));
                        assert!(game.board.living.contains(target.unwrap_or(seat)));
                    }
                    Event::Won { seat } => assert_eq!(with_hp, Seats::only(seat)),
                    _ => {}
                }
            });
        }
    }

    #[test]
    fn just_the_legal_moves_are_accepted_and_a_refusal_changes_nothing(
        seed: u64,
        last_round in 0..30_u32,
    ) {
        for setup in setups() {
            let mut played = deal(setup, seed);
            played.play_out(|_| Level::Random, last_round, &mut |_, _| {});
            if let Some(seat) = played.game().turn().filter(|_| seed.is_multiple_of(2)) {
                played.play_bot(seat, Level::Random, &mut |_, _| {});
            }
            for seat in Seats::all(Seat::LIMIT) {
                let legal = played.game().legal_moves(seat);
                for action in every_move() {
                    let (mut game, mut events) = (played.game().clone(), 0);
                    let accepted = game.play(seat, action, &mut |_, _| events += 1).is_ok();
                    prop_assert_eq!(accepted, legal.contains(&action));
                    prop_assert!(accepted || (events == 0 && game == *played.game()));
                }
            }
        }
    }

    #[test]
    fn a_saved_match_replays_to_the_same_state(seed: u64) {
        for setup in setups() {
            let played = play_out(setup, seed, Level::Random);
            let document = Document::open(&played.record().to_text()).unwrap();
            let record = Record::<LastHand>::read(&document).unwrap();
            prop_assert_eq!(Match::replay(&record, &mut |_, _| {}).unwrap(), played);
        }
    }
}

#[test]
fn the_random_bot_is_uniform_over_the_legal_moves() {
    const EACH: usize = 1000;
    let chance = &mut Chance::new(Seed(1));
    for game in setups().flat_map(|setup| positions(setup, 1).into_iter().take(4)) {
        let seat = game.board.turn;
        let legal = game.legal_moves(seat);
        let mut counts = vec![0_usize; legal.len()];
        for _ in 0..EACH * legal.len() {
            let action = game_core::Bot::random(&game, seat, chance);
            counts[legal.iter().position(|&legal| legal == action).unwrap()] += 1;
        }
        assert!(counts.iter().all(|count| count.abs_diff(EACH) < 150), "{counts:?}");
    }
}
