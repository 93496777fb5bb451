use game_core::{Game, Seats};

use super::{MORROW, VEGA, YOU, deal, setups, table};
use crate::{Card, Event, LastHand, Rules, SuddenDeath};

fn cutthroat(hp: &[u8]) -> LastHand {
    table(Rules::Cutthroat, hp)
}

#[test]
fn a_trap_springs_once_for_28_on_the_attacker() {
    cutthroat(&[100, 100])
        .check(&["trap", "attack 0"], &[78, 72])
        .check(&["pass", "attack 0"], &[56, 72]);
}

#[test]
fn reflect_sends_back_what_it_blocks() {
    cutthroat(&[100, 100]).check(&["reflect", "attack 0"], &[94, 84]);

    let mut board = cutthroat(&[100, 100]).with_set(VEGA, Card::Reflect).board;
    board.resolve(Card::Chaos, VEGA, 11);
    assert_eq!((board.devices[YOU].hp, board.devices[VEGA].hp), (89, 100));
}

#[test]
fn a_new_face_down_card_replaces_the_old_one() {
    cutthroat(&[100, 100]).check(&["trap", "pass", "reflect", "attack 0"], &[94, 84]);
    cutthroat(&[100, 100]).check(&["reflect", "pass", "trap", "attack 0"], &[78, 72]);
}

#[test]
fn the_face_down_card_stands_apart_from_the_shield_and_acts_before_it() {
    cutthroat(&[100, 100])
        .check(&["defense", "pass", "reflect", "attack 0"], &[100, 84])
        .check(&["pass", "attack 0"], &[78, 84]);
}

#[test]
fn a_sprung_card_ignores_and_leaves_the_attackers_defences() {
    let game = cutthroat(&[100, 100]).shielded(YOU, 20).with_set(YOU, Card::Trap);
    game.with_set(VEGA, Card::Trap).check(&["attack 1"], &[72, 78]).check(&["attack 0"], &[70, 50]);
}

#[test]
fn steal_springs_nothing() {
    let game = cutthroat(&[50, 100]).with_set(VEGA, Card::Trap).check(&["steal 1"], &[58, 88]);
    assert_eq!(game.board.devices[VEGA].set, Some(Card::Trap));
}

#[test]
fn an_attacker_that_a_sprung_card_eliminates_deals_nothing() {
    for card in [Card::Trap, Card::Reflect] {
        let game = cutthroat(&[16, 1]).with_set(VEGA, card).check(&["attack 1"], &[0, 1]);
        assert_eq!(game.winners(), Seats::only(VEGA));
    }
}

#[test]
fn an_attacker_that_survives_the_sprung_card_lands_the_hit() {
    let game = cutthroat(&[29, 1]).with_set(VEGA, Card::Trap).check(&["attack 1"], &[1, 0]);
    assert_eq!(game.winners(), Seats::only(YOU));
}

#[test]
fn the_player_picks_any_living_rival() {
    cutthroat(&[100, 10, 100]).check(&["attack 2"], &[100, 10, 78]);
}

#[test]
fn only_the_last_seat_starts_with_a_shield_of_10() {
    for setup in setups() {
        let shields = deal(setup, 0).game().board.devices.map(|_, device| device.shield);
        let (&last, others) = shields.split_last().unwrap();
        assert_eq!(last, if setup.rules == Rules::Cutthroat { 10 } else { 0 });
        assert!(others.iter().all(|&shield| shield == 0));
    }
}

#[test]
fn sudden_death_is_announced_once_and_then_takes_a_growing_toll_past_any_shield() {
    let mut game = cutthroat(&[100, 100]).shielded(YOU, 20).in_round(25);
    assert_eq!(game.view(YOU).sudden_death(), Some(SuddenDeath::In { rounds: 1 }));
    let announced = [(); 4].map(|()| game.act("pass").contains(&Event::SuddenDeath));
    assert_eq!(announced, [false, true, false, false]);
    assert_eq!(game.view(YOU).sudden_death(), Some(SuddenDeath::On { toll: 8 }));
    game.check(&[], &[96, 96]).check(&["pass", "pass"], &[88, 88]);
}

#[test]
fn the_toll_can_eliminate_but_is_not_taken_from_a_winner() {
    let game = cutthroat(&[4, 1, 50]).in_round(26).check(&["attack 1"], &[0, 0, 50]);
    assert_eq!(game.winners(), Seats::only(MORROW));
    cutthroat(&[4, 1]).in_round(26).check(&["attack 1"], &[4, 0]);
}

#[test]
fn not_even_endless_repairs_outlast_round_40() {
    let mut game = cutthroat(&[100; 4]);
    while game.winners().is_empty() {
        game.act("repair");
        assert!(game.round() <= 40);
    }
}
