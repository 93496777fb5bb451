use std::collections::BTreeSet;

use game_core::{Game, Level, Options, Seats};
use serde_json::json;

use super::{MORROW, VEGA, YOU, action, deal, play_out, setups, table};
use crate::Card::{Attack, Repair, Trap};
use crate::loadout::Modifiers;
use crate::{BadMove, Card, Event, LastHand, Move, Refusal, Rules, Setup};

fn classic(hp: &[u8]) -> LastHand {
    table(Rules::Classic, hp)
}

#[test]
fn everyone_starts_with_100_hp_and_the_player_moves_first() {
    for setup in setups() {
        let view = deal(setup, 3).game().view(YOU);
        assert_eq!((view.turn, view.round), (Some(YOU), 1));
        assert_eq!(view.seats.len(), setup.players.count());
        assert!(view.seats.iter().all(|seat| seat.hp == 100 && seat.alive && seat.set.is_none()));
    }
}

#[test]
fn personalities_are_dealt_at_random_without_repeats() {
    let mut vegas = BTreeSet::new();
    for seed in 0..100 {
        let personalities = deal(setups().last().unwrap(), seed).game().personalities;
        assert_eq!(BTreeSet::from_iter(personalities.iter()).len(), 4);
        vegas.insert(personalities[VEGA]);
    }
    assert_eq!(vegas.len(), 5);
}

#[test]
fn every_draw_is_uniform_over_the_seven_cards() {
    let mut counts = [0_i32; 7];
    for seed in 0..7000 {
        let mut game = deal(Setup::default(), seed).game().clone();
        let first = game.legal_moves(YOU)[0];
        game.play(YOU, first, &mut |_, _| {}).unwrap();
        game.hands[YOU].iter().for_each(|&card| counts[card as usize] += 1);
    }
    assert!(counts.iter().all(|count| (count - 5000).abs() < 250), "{counts:?}");
}

#[test]
fn a_seed_gives_a_seat_the_same_draws_however_the_match_goes() {
    let draws = |level| {
        let mut draws = Vec::new();
        play_out(Setup::default(), 5, level).replay_events(&mut |_, event| {
            if let Event::Played { seat: YOU, drawn, .. } = event {
                draws.push(drawn);
            }
        });
        draws
    };
    assert_eq!(draws(Level::Random)[..4], draws(Level::Casual)[..4]);
}

#[test]
fn the_draw_fills_the_very_slot_that_was_played() {
    let cards = [Attack, Repair, Attack, Trap, Attack];
    for (text, slot) in [("attack 1", 0), ("2nd attack 1", 2), ("3rd attack 1", 4), ("trap", 3)] {
        let mut game = classic(&[100, 100]).holding(YOU, cards);
        assert_eq!(game.hands[YOU].play(slot, Some(VEGA)).to_string(), text);
        let Event::Played { drawn, slot: filled, .. } = game.act(text)[1] else { panic!() };
        let mut expected = cards;
        expected[slot] = drawn;
        assert_eq!((*game.hands[YOU], filled), (expected, slot));
    }
}

#[test]
fn a_pass_changes_only_the_turn() {
    let mut game = classic(&[100, 100]);
    let expected = game.clone().turn_of(VEGA);
    game.act("pass");
    assert_eq!(game, expected);
}

#[test]
fn the_eliminated_are_skipped() {
    let game = classic(&[100, 5, 100]).check(&["attack 1"], &[100, 0, 100]);
    assert_eq!(game.to_act(), Seats::only(MORROW));
}

#[test]
fn the_round_rises_whenever_play_passes_seat_0_living_or_not() {
    let mut game = classic(&[5, 100, 100]);
    let rounds = ["pass", "pass", "pass", "pass", "attack 0", "pass", "pass", "pass"].map(|text| {
        game.act(text);
        game.round()
    });
    assert_eq!(rounds, [1, 1, 2, 2, 2, 3, 3, 4]);
}

#[test]
fn an_illegal_move_is_refused_by_name() {
    let game = classic(&[100, 5, 100]).check(&["attack 1"], &[100, 0, 100]);
    let mut game = game.holding(MORROW, [Attack, Repair, Trap, Trap, Trap]);
    for (seat, text, refusal) in [
        (YOU, "pass", Refusal::OutOfTurn(MORROW)),
        (VEGA, "pass", Refusal::OutOfTurn(MORROW)),
        (MORROW, "chaos 0", Refusal::NotInHand),
        (MORROW, "2nd repair", Refusal::NotInHand),
        (MORROW, "attack", Refusal::NeedsTarget(Attack)),
        (MORROW, "repair 2", Refusal::TakesNoTarget(Repair)),
        (MORROW, "attack 1", Refusal::NotALivingRival(VEGA)),
        (MORROW, "attack 2", Refusal::NotALivingRival(MORROW)),
    ] {
        assert_eq!(game.play(seat, action(text), &mut |_, _| {}), Err(refusal), "{text}");
    }
}

#[test]
fn nothing_is_played_once_the_match_is_won() {
    let mut game = classic(&[100, 5]).check(&["attack 1"], &[100, 0]);
    assert_eq!((game.to_act(), game.view(VEGA).winner()), (Seats::NONE, Some(YOU)));
    assert_eq!(game.play(YOU, Move::Pass, &mut |_, _| {}), Err(Refusal::MatchOver));
}

#[test]
fn each_event_comes_with_the_state_as_of_that_event() {
    let mut game = classic(&[100, 5, 100]).holding(YOU, [Card::Attack; 5]);
    let mut shown = Vec::new();
    let mut emit = |game: &LastHand, _| {
        let view = game.view(YOU);
        shown.push((view.seats[VEGA].hp, view.seats[VEGA].alive, view.turn.unwrap()));
    };
    game.play(YOU, action("attack 1"), &mut emit).unwrap();
    assert_eq!(shown, [(5, true, YOU), (0, true, YOU), (0, false, YOU), (0, false, MORROW)]);
}

#[test]
fn events_have_their_documented_json() {
    let mut game = classic(&[100, 5]);
    assert_eq!(json!(game.clone().act("pass")[0]), json!({"type": "passed", "seat": 0}));
    let events = json!(game.act("chaos 1"));
    let fields = ["type", "seat", "card", "target", "hp"].map(|field| &events[1][field]);
    assert_eq!(json!(fields), json!(["played", 0, "chaos", 1, [100, 0]]));
    assert!(events[1]["roll"].is_u64());
    assert_eq!(events[2], json!({"type": "eliminated", "seat": 1}));
    assert_eq!(events[3], json!({"type": "won", "seat": 0}));
}

#[test]
fn a_text_that_is_no_move_says_why() {
    for text in ["", "fold", "6th attack 1", "2nd", "pass 1"] {
        assert_eq!(text.parse::<Move>(), Err(BadMove::Card), "{text}");
    }
    for text in ["attack Vega", "attack 1 2", "attack 10"] {
        assert_eq!(text.parse::<Move>(), Err(BadMove::Target), "{text}");
    }
}

#[test]
fn a_setup_reads_back_what_it_lists_and_names_what_is_allowed() {
    for setup in setups() {
        let mut copy = Setup::default();
        setup.list().iter().for_each(|(name, value)| copy.set(name, value).unwrap());
        assert_eq!(copy, setup);
    }
    let refusal = Setup::default().set("players", "5").unwrap_err();
    assert_eq!(refusal.to_string(), "players can’t be “5”: it must be 2, 3 or 4");
}

#[test]
fn a_seats_hp_limit_pile_and_modifiers_are_its_own() {
    let mut game = classic(&[100, 100]);
    game.board.devices[YOU].max_hp = 130;
    game.board.devices[YOU].modifiers = Modifiers { hit: 3, repair: 2 };
    game.piles[YOU].cards = &[Trap];
    let game = game
        .holding(YOU, [Repair, Attack, Repair, Repair, Repair])
        .check(&["repair", "repair"], &[120, 100])
        .check(&["attack 1", "attack 0"], &[98, 75]);
    assert_eq!(*game.hands[YOU], [Trap, Trap, Repair, Repair, Repair]);
}

#[test]
fn damage_dealt_counts_only_hp_that_the_rival_had() {
    let dealt = |mut game: LastHand, text| {
        let events = game.act(text);
        let seen = events.iter().filter_map(|event| game.witness(YOU, event));
        [YOU, VEGA].map(|seat| seen.clone().map(|seen| seen.damage_by(seat)).sum::<u8>())
    };
    assert_eq!(dealt(classic(&[100, 4]), "attack 1"), [4, 0]);
    assert_eq!(dealt(classic(&[100, 50]), "steal 1"), [12, 0]);
    assert_eq!(dealt(table(Rules::Cutthroat, &[9, 50]).with_set(VEGA, Trap), "attack 1"), [0, 9]);
}
