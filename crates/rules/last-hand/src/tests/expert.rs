use game_core::{Bot, Chance, Game, Level, Seed};

use super::{VEGA, YOU, action, play_out, positions, setups, table, win_rate};
use crate::Card::{Attack, Chaos, Defense, Reflect, Repair, Steal, Trap};
use crate::ai::expert::Choices;
use crate::ai::position::Position;
use crate::lab::StandIn;
use crate::{Card, LastHand, Move, Personality, Rules};

fn choice(game: &LastHand, personality: Personality) -> Move {
    let mut view = game.view(game.board.turn);
    view.personality = personality;
    LastHand::expert(&view, &mut Chance::new(Seed(view.round.into())))
}

#[track_caller]
fn check_every_expert_plays(game: &LastHand, text: &str) {
    assert_eq!(Personality::ALL.map(|who| choice(game, who)), [action(text); 5]);
}

#[test]
fn an_expert_takes_a_sure_win() {
    for rules in Rules::ALL {
        let game = table(rules, &[100, 12]).shielded(VEGA, 20);
        check_every_expert_plays(
            &game.holding(YOU, [Attack, Defense, Trap, Chaos, Steal]),
            "steal 1",
        );
    }
}

#[test]
fn an_expert_guards_when_one_hit_would_finish_it() {
    let game = table(Rules::Classic, &[20, 70]).holding(YOU, [Attack, Trap, Chaos, Repair, Trap]);
    check_every_expert_plays(&game, "repair");
}

#[test]
fn an_expert_passes_only_when_every_card_could_be_its_last() {
    let game = table(Rules::Cutthroat, &[15, 80]).with_set(VEGA, Reflect);
    check_every_expert_plays(&game.clone().holding(YOU, [Attack; 5]), "pass");
    let game = game.holding(YOU, [Attack, Attack, Attack, Attack, Steal]);
    check_every_expert_plays(&game, "steal 1");
    check_every_expert_plays(&table(Rules::Classic, &[30, 80]).holding(YOU, [Trap; 5]), "trap");
}

#[test]
fn under_classic_rules_an_expert_takes_the_automatic_target() {
    let classic = setups().filter(|setup| setup.rules == Rules::Classic);
    for game in classic.flat_map(|setup| positions(setup, 10)) {
        let target = choice(&game, Personality::Chaotic).target();
        assert!(target.is_none() || target == game.board.automatic_target(game.board.turn));
    }
}

#[test]
fn personality_shows_but_only_among_moves_of_nearly_equal_worth() {
    for rules in Rules::ALL {
        let setups = setups().filter(|setup| setup.rules == rules);
        let games = setups.flat_map(|setup| positions(setup, 15));
        // A stand-off has tests of its own.
        let games: Vec<_> = games.filter(|game| game.view(YOU).impatience() < 1.0).collect();
        for personality in Personality::ALL {
            let favours =
                |action: Move| action.card().is_some_and(|card| personality.favours(card));
            let (mut own, mut impartial) = (0, 0);
            for game in &games {
                let position = Position::of(&game.view(game.board.turn));
                let choices = Choices::of(&position);
                let (best, chosen) = (choices.best(), choice(game, personality));
                let mut with_its_card =
                    choices.0.iter().filter(|it| it.action.card() == chosen.card());
                assert!(with_its_card.any(|it| best.worth - it.worth <= 0.025));
                own += u32::from(favours(chosen));
                impartial += u32::from(favours(best.action));
            }
            assert!(own * 10 > impartial * 11, "{rules:?} {personality:?}: {own} to {impartial}");
        }
    }
}

#[test]
fn an_expert_beats_casual_rivals() {
    for (setup, goal) in setups().zip([0.85, 0.76, 0.70].into_iter().cycle()) {
        let rate = win_rate(StandIn::Bot(Level::Expert), setup, 1500);
        assert!(rate >= goal, "{setup:?}: {rate}");
    }
}

#[test]
fn cutthroat_experts_give_every_card_5_per_cent_of_their_plays() {
    for setup in setups().filter(|setup| setup.rules == Rules::Cutthroat) {
        let matches = (0..100).map(|seed| play_out(setup, seed, Level::Expert));
        let moves: Vec<_> = matches.flat_map(|played| played.record().moves.clone()).collect();
        for card in Card::ALL {
            let plays = moves.iter().filter(|turn| turn.action.card() == Some(card)).count();
            assert!(plays * 20 >= moves.len(), "{card:?}");
        }
    }
}

#[test]
fn every_cutthroat_seat_wins_within_4_points_of_its_share() {
    super::check_cutthroat_is_fair(Level::Expert, 3000);
}
