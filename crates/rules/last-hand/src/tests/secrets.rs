//! Change what a seat can't know, and nothing that it is shown or chooses may change.

use game_core::{Bot, Chance, Game, Seat, Seed};

use super::{VEGA, YOU, classic_pile, positions, setups, table};
use crate::{Card, Face, LastHand, Rules};

/// Deals the rivals new hands, swaps their face-down cards, and reseeds every draw and roll.
fn with_other_secrets(game: &LastHand, viewer: Seat, chance: &mut Chance) -> LastHand {
    let mut other = game.clone();
    other.piles = other.piles.map(|_, _| classic_pile(chance.below(u32::MAX).into()));
    other.dice = Chance::new(Seed(chance.below(u32::MAX).into()));
    for rival in game.seats().without(viewer) {
        other.hands[rival] = other.piles[rival].deal();
        if game.board.rules == Rules::Cutthroat {
            let set = &mut other.board.devices[rival].set;
            *set = set.map(|card| if card == Card::Trap { Card::Reflect } else { Card::Trap });
        }
    }
    other
}

/// Casual, Expert, the hint and previews are given only the view. The random bot reads the state.
#[test]
fn secrets_change_no_view_legal_move_or_random_choice() {
    let chance = &mut Chance::new(Seed(1));
    for game in setups().flat_map(|setup| positions(setup, 10)) {
        for seat in game.seats() {
            assert_eq!(game.view(seat), with_other_secrets(&game, seat, chance).view(seat));
        }
        let seat = game.board.turn;
        let other = with_other_secrets(&game, seat, chance);
        let decide =
            |game: &LastHand| (game.legal_moves(seat), game.random(seat, &mut chance.clone()));
        assert_eq!(decide(&game), decide(&other));
    }
}

#[test]
fn rivals_cannot_tell_a_trap_from_a_reflect_or_learn_its_slot_or_the_draw() {
    let cutthroat = setups().filter(|setup| setup.rules == Rules::Cutthroat);
    for game in cutthroat.flat_map(|setup| positions(setup, 3)) {
        let actor = game.board.turn;
        for viewer in game.seats().without(actor) {
            let witness = |card: Card, slot: usize| {
                let mut game = game.clone().holding(actor, [Card::Repair; 5]);
                game.hands[actor].0[slot] = card;
                game.piles[actor] = classic_pile(slot as u64);
                let mut shown = Vec::new();
                game.play(actor, game.hands[actor].play(slot, None), &mut |game, event| {
                    shown.push((game.witness(viewer, &event), game.view(viewer)));
                })
                .unwrap();
                shown
            };
            assert_eq!(witness(Card::Trap, 0), witness(Card::Reflect, 3));
        }
    }
}

#[test]
fn a_set_card_shows_its_face_only_to_its_owner() {
    for (rules, to_rivals) in [(Rules::Classic, None), (Rules::Cutthroat, Some(Face::Down))] {
        let game = table(rules, &[100, 100]).with_set(VEGA, Card::Trap);
        assert_eq!(game.view(VEGA).own().set, Some(Face::Up(Card::Trap)));
        assert_eq!(game.view(YOU).seats[VEGA].set, to_rivals);
    }
}
