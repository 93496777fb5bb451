use game_core::{Bot, Chance, Game, Level, Seat, Seed};

use super::{IRIS, MORROW, VEGA, YOU, play_out, setups, table};
use crate::Card::{Attack, Chaos, Defense, Reflect, Repair, Steal, Trap};
use crate::lab::StandIn;
use crate::{Card, LastHand, Move, Personality, Players, Rules, Setup};

const TRIES: u32 = 2000;

/// The share of Vega's moves that `counts`, over many hands that hold `card`.
fn share(game: &LastHand, as_: Personality, card: Card, counts: impl Fn(Move) -> bool) -> f32 {
    let mut game = game.clone().turn_of(VEGA);
    game.personalities[VEGA] = as_;
    let chance = &mut Chance::new(Seed(1));
    let mut pile = super::classic_pile(2);
    let moves = (0..TRIES).map(|_| {
        game.hands[VEGA] = pile.deal();
        game.hands[VEGA].0[0] = card;
        LastHand::casual(&game.view(VEGA), &(), chance)
    });
    moves.filter(|&action| counts(action)).count() as f32 / TRIES as f32
}

fn plays(game: &LastHand, personality: Personality, card: Card) -> f32 {
    share(game, personality, card, |action| action.card() == Some(card))
}

fn aims(game: &LastHand, personality: Personality, seat: Seat) -> f32 {
    share(game, personality, Attack, |action| action.target() == Some(seat))
        / share(game, personality, Attack, |action| action.target().is_some())
}

#[test]
fn each_personality_plays_its_card_far_more_than_any_other_does() {
    for rules in Rules::ALL {
        let game = table(rules, &[70, 55]);
        let signatures = [Attack, Defense, Reflect, Trap, Chaos];
        for (personality, card) in Personality::ALL.into_iter().zip(signatures) {
            let own = plays(&game, personality, card);
            for other in Personality::ALL.into_iter().filter(|&other| other != personality) {
                let theirs = plays(&game, other, card);
                assert!(own > 1.4 * theirs, "{personality:?} {own}, {other:?} {theirs}");
            }
        }
    }
}

#[test]
fn the_aggressive_favour_all_three_offensive_cards() {
    let game = table(Rules::Classic, &[70, 70]);
    for card in [Attack, Steal, Chaos] {
        let [keen, cool] = [Personality::Aggressive, Personality::Tactical];
        assert!(plays(&game, keen, card) > 1.5 * plays(&game, cool, card));
    }
}

#[test]
fn the_defensive_favour_defense_more_at_low_hp() {
    let at = |hp| plays(&table(Rules::Classic, &[70, hp]), Personality::Defensive, Defense);
    assert!(at(45) > at(80) + 0.15);
}

#[test]
fn everyone_favours_repair_when_badly_hurt() {
    for personality in Personality::ALL {
        let at = |hp| plays(&table(Rules::Classic, &[70, hp]), personality, Repair);
        assert!(at(20) > 0.5 && at(70) < 0.35, "{personality:?}");
    }
}

#[test]
fn everyone_mostly_aims_at_the_weakest_and_the_chaotic_least_so() {
    let game = table(Rules::Classic, &[80, 80, 50, 80]);
    let [others @ .., chaotic] = Personality::ALL.map(|who| aims(&game, who, MORROW));
    assert!(chaotic > 0.6 && others.iter().all(|&other| other > chaotic + 0.05));
}

#[test]
fn a_rival_turns_on_whoever_has_hurt_it_most() {
    let before = table(Rules::Cutthroat, &[80, 100, 30, 80]);
    let after = before.clone().check(&["attack 1", "pass", "pass", "steal 1"], &[80, 66, 30, 88]);
    for personality in Personality::ALL {
        let grudge = |seat| aims(&after, personality, seat) - aims(&before, personality, seat);
        assert!(grudge(YOU) > 0.06 && grudge(IRIS) < 0.03, "{personality:?}");
    }
}

#[test]
fn casual_never_passes() {
    for (setup, seed) in setups().flat_map(|setup| (0..50).map(move |seed| (setup, seed))) {
        let played = play_out(setup, seed, Level::Casual);
        assert!(played.record().moves.iter().all(|turn| turn.action != Move::Pass));
    }
}

#[test]
fn random_play_wins_at_most_a_quarter_of_duels() {
    for rules in Rules::ALL {
        let setup = Setup { players: Players::Two, rules };
        assert!(super::win_rate(StandIn::Bot(Level::Random), setup, 5000) <= 0.25);
    }
}

#[test]
fn always_attacking_wins_under_35_per_cent_of_cutthroat_duels() {
    let setup = Setup { players: Players::Two, rules: Rules::Cutthroat };
    assert!(super::win_rate(StandIn::Attacker, setup, 20_000) < 0.35);
}

#[test]
fn every_cutthroat_seat_wins_within_4_points_of_its_share() {
    super::check_cutthroat_is_fair(Level::Casual, 10_000);
}
