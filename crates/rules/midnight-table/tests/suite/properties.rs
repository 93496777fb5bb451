//! What holds in every match, at every size.

use game_core::{Chance, Document, Game, Level, Match, Record, Seat, Seats, Seed};
use midnight_table::{MidnightTable, Move, Phase, Review, Side};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{chatty_match, deal, ignore};

/// Any move that can be written, sensible or not.
fn any_move(chance: &mut Chance) -> Move {
    let forms = [
        "target #",
        "vote #",
        "done",
        "accuse #",
        "accuse # lied",
        "accuse # spared #",
        "ask #",
        "accuse # rivals #",
        "defend # cleared-by #",
        "defend # claim",
        "doubt #",
        "claim mafia",
        "claim doctor",
        "report # town",
        "remark save",
        "remark tie",
        "remark refusal",
        "why #",
        "ask-role #",
        "so-did-you # voted-for-town #",
        "accuse # broke-word #",
        "rally #",
        "guard #",
        "saved #",
        "whisper attack #",
        "whisper pose # doctor",
        "whisper pose # townsperson",
        "whisper lie-low",
    ];
    let form = *chance.pick(&forms).unwrap();
    let text: String = form
        .chars()
        .map(|c| if c == '#' { (b'0' + chance.below(10) as u8).into() } else { c })
        .collect();
    text.parse().unwrap()
}

fn check_counts(game: &MidnightTable) {
    let history = game.history();
    let mafia = game.roles().seats_where(|role| role.side() == Side::Mafia) & history.alive();
    assert_eq!(history.living(Side::Mafia), mafia.len());
    assert_eq!(game.to_act() - history.alive(), Seats::NONE, "the dead never act");
    let is_decided = mafia.is_empty() || mafia.len() * 2 >= history.alive().len();
    assert_eq!(game.to_act().is_empty(), is_decided, "play stops exactly when a side has won");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn exactly_the_legal_moves_are_taken_and_a_refusal_changes_nothing(players in 6..=10_usize, seed: u64) {
        let mut played = deal(players, Level::Random, seed);
        let chance = &mut Chance::new(Seed(seed));
        while let Some(seat) = chance.pick_seat(played.game().to_act()) {
            for actor in [seat, Seat::new(chance.below(10) as usize)] {
                let (action, mut tried) = (any_move(chance), played.game().clone());
                let is_taken = tried.play(actor, action, &mut ignore).is_ok();
                prop_assert_eq!(is_taken, played.game().legal_moves(actor).contains(&action));
                prop_assert_eq!(is_taken, &tried != played.game());
            }
            let action = *chance.pick(&played.game().legal_moves(seat)).unwrap();
            prop_assert_eq!(action.to_string().parse(), Ok(action));
            played.play(seat, action, &mut ignore).unwrap();
            check_counts(played.game());
            prop_assert!(played.game().round() < 100, "matches end");
        }
        // Whatever was said, it can be worded and weighed.
        prop_assert_eq!(Review::new(&played).winner, played.game().winner());
    }

    #[test]
    fn bots_play_on_legally_whatever_the_other_seats_do(players in 6..=10_usize, seed: u64) {
        let mut played = deal(players, Level::Expert, seed);
        let chance = &mut Chance::new(Seed(seed));
        while let Some(seat) = played.game().to_act().first() {
            match *chance.pick(&Level::ALL).unwrap() {
                Level::Random => {
                    let action = *chance.pick(&played.game().legal_moves(seat)).unwrap();
                    played.play(seat, action, &mut ignore).unwrap();
                }
                level => drop(played.play_bot(seat, level, &mut ignore)),
            }
            check_counts(played.game());
        }
    }

    #[test]
    fn the_order_of_sealed_moves_changes_nothing(players in 6..=10_usize, seed: u64) {
        let mut played = deal(players, Level::Casual, seed);
        while !played.is_over() {
            let seats = played.game().to_act();
            let moves: Vec<_> = seats.iter().map(|seat| (seat, played.bot_move(seat, Level::Casual))).collect();
            let mut reversed = played.game().clone();
            for (&(first, early), &(last, late)) in moves.iter().zip(moves.iter().rev()) {
                played.play(first, early, &mut ignore).unwrap();
                reversed.play(last, late, &mut ignore).unwrap();
            }
            prop_assert_eq!(played.game(), &reversed);
        }
    }

    #[test]
    fn a_saved_match_replays_to_the_same_end(players in 6..=10_usize, seed: u64) {
        let played = chatty_match(players, Level::Expert, seed);
        let document = Document::open(&played.record().to_text()).unwrap();
        let replayed = Match::replay(&Record::read(&document).unwrap(), &mut ignore).unwrap();
        prop_assert_eq!(replayed.game().phase(), Phase::Over);
        prop_assert_eq!(replayed, played);
    }
}
