use std::collections::BTreeSet;

use game_core::Game;

use super::{IRIS, MORROW, VEGA, YOU, action, table};
use crate::{Card, Event, LastHand, Refusal, Rules};

fn classic(hp: &[u8]) -> LastHand {
    table(Rules::Classic, hp)
}

#[test]
fn attack_deals_22_and_hp_stops_at_0() {
    classic(&[100, 100]).check(&["attack 1"], &[100, 78]);
    classic(&[100, 5]).check(&["attack 1"], &[100, 0]);
}

#[test]
fn defense_blocks_20_of_the_next_hit_only() {
    classic(&[100, 100])
        .check(&["defense", "attack 0"], &[98, 100])
        .check(&["pass", "attack 0"], &[76, 100]);
}

#[test]
fn reflect_is_a_shield_of_16_that_sends_nothing_back() {
    classic(&[100, 100]).check(&["reflect", "attack 0"], &[94, 100]);
}

#[test]
fn a_new_shield_keeps_the_larger_value() {
    classic(&[100, 100]).check(&["defense", "pass", "reflect", "attack 0"], &[98, 100]);
    classic(&[100, 100]).check(&["reflect", "pass", "defense", "attack 0"], &[98, 100]);
}

#[test]
fn repair_restores_18_up_to_100() {
    classic(&[50, 90]).check(&["repair", "repair"], &[68, 100]);
}

#[test]
fn a_trap_adds_28_to_the_next_hit_on_its_owner() {
    classic(&[100, 100])
        .check(&["trap", "attack 0"], &[50, 100])
        .check(&["pass", "attack 0"], &[28, 100]);
}

#[test]
fn a_second_trap_changes_nothing() {
    classic(&[100, 100]).check(&["trap", "pass", "trap", "attack 0"], &[50, 100]);
}

#[test]
fn a_shield_counts_against_the_hit_and_the_trap_together() {
    classic(&[100, 100]).check(&["trap", "pass", "defense", "attack 0"], &[70, 100]);
}

#[test]
fn a_hit_that_deals_nothing_still_uses_up_the_shield() {
    let mut board = classic(&[100, 100]).shielded(VEGA, 20).board;
    board.resolve(Card::Chaos, VEGA, 10);
    assert_eq!((board.devices[VEGA].hp, board.devices[VEGA].shield), (100, 0));
}

#[test]
fn steal_ignores_and_leaves_shield_and_trap() {
    let game = classic(&[50, 100]).shielded(VEGA, 20).with_set(VEGA, Card::Trap);
    game.check(&["steal 1"], &[58, 88]).check(&["pass", "attack 1"], &[58, 58]);
}

#[test]
fn steal_can_eliminate_and_always_heals_8_up_to_100() {
    assert!(classic(&[50, 3]).check(&["steal 1"], &[58, 0]).winners().contains(YOU));
    classic(&[97, 50]).check(&["steal 1"], &[100, 38]);
}

#[test]
fn chaos_deals_its_roll_which_runs_from_10_to_35() {
    let mut game = classic(&[100, 100]);
    let mut rolls = BTreeSet::new();
    for _ in 0..500 {
        game.board = classic(&[100, 100]).board;
        let Event::Played { roll: Some(roll), hp, .. } = game.act("chaos 1")[1] else { panic!() };
        assert_eq!(hp[VEGA], 100 - roll);
        rolls.insert(roll);
    }
    assert_eq!(rolls, (10..=35).collect());
}

#[test]
fn the_automatic_target_has_the_least_hp_and_on_a_tie_is_next_in_turn() {
    let target = |hp: &[u8], seat| classic(hp).view(seat).automatic_target();
    assert_eq!(target(&[10, 60, 50, 40], YOU), Some(IRIS));
    assert_eq!(target(&[10, 60, 40, 40], YOU), Some(MORROW));
    assert_eq!(target(&[40, 40, 10, 40], MORROW), Some(IRIS));
    assert_eq!(target(&[40, 40, 10, 50], MORROW), Some(YOU));
}

#[test]
fn the_player_must_take_the_automatic_target_but_a_rival_need_not() {
    let mut game = classic(&[100, 90, 50]).holding(YOU, [Card::Attack; 5]);
    let refusal = game.play(YOU, action("attack 1"), &mut |_, _| {});
    assert_eq!(refusal, Err(Refusal::NotTheAutomaticTarget));
    game.check(&["attack 2", "attack 0"], &[78, 90, 28]);
}

#[test]
fn there_is_no_sudden_death() {
    classic(&[100, 100]).in_round(200).check(&["pass", "pass"], &[100, 100]);
}
