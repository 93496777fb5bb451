//! Each charm, as its text says.

use super::*;
use crate::Card::*;
use crate::Charm::*;

fn with(charm: Charm) -> Bench {
    Bench::with(&[charm])
}

fn pair_with(charm: Charm) -> Bench {
    Bench::new(&[Rival::Gray, Rival::Casey], &[charm])
}

#[test]
fn the_loaded_die_rolls_the_highest() {
    assert_eq!(with(LoadedDie).announce(Trap).turn(bigger(Chaos)).lost(FIRST), 55);
}

#[test]
fn brass_knuckles_add_to_attack_before_percentages() {
    assert_eq!(with(BrassKnuckles).streak(&[Trap]).play(Attack).lost(FIRST), 48);
}

#[test]
fn the_silk_glove_takes_and_heals_more() {
    let mut bench = with(SilkGlove);
    bench.hp(YOU, 50).play(Steal);
    assert_eq!((bench.lost(FIRST), bench.yours()), (18, 64));
}

#[test]
fn the_hand_mirror_doubles_the_strike_and_not_the_block() {
    let mut bench = with(HandMirror);
    bench.play(Reflect).answer(Attack);
    assert_eq!((bench.lost(FIRST), bench.yours()), (32, 94));
}

#[test]
fn the_pocket_watch_lowers_the_tab() {
    let mut bench = with(PocketWatch);
    assert_eq!(bench.table.next_tab(), (8, 2));
    bench.table.round = 9;
    assert_eq!(bench.answer(Trap).yours(), 96);
}

#[test]
fn the_rabbits_foot_frees_more_passes() {
    let mut bench = with(RabbitFoot);
    assert_eq!(bench.pass(&[0]).pass(&[0]).pass(&[0]).table.round(), 1);
    assert_eq!(bench.pass(&[0]).table.round(), 2);
}

#[test]
fn the_horseshoe_makes_steps_bigger() {
    let mut bench = with(Horseshoe);
    bench.streak(&[Trap, Steal]);
    assert_eq!([Defense, Attack].map(|card| bench.hold(card).percent), [170, 240]);
}

#[test]
fn the_coin_lets_only_the_last_type_repeat() {
    let mut bench = with(TwoHeadedCoin);
    bench.streak(&[Trap, Defense]);
    assert_eq!([Defense, Trap].map(|card| bench.hold(card).percent), [200, 100]);
    assert_eq!(bench.play(Defense).table.streak(), [Some(Trap), Some(Defense), Some(Defense)]);
}

#[test]
fn the_metronome_boosts_every_third_round() {
    let mut bench = with(Metronome);
    let percents = [2, 3, 4, 6].map(|round| {
        bench.table.round = round;
        bench.hold(Attack).percent
    });
    assert_eq!(percents, [100, 160, 100, 160]);
}

#[test]
fn the_last_word_boosts_the_fifth_card() {
    assert_eq!(with(LastWord).streak(&[Trap, Steal, Chaos]).hold(Defense).percent, 175);
    assert_eq!(with(LastWord).streak(&[Trap, Steal, Chaos, Repair]).hold(Defense).percent, 350);
}

#[test]
fn the_hip_flask_saves_up_for_the_next_hit() {
    let mut bench = with(HipFlask);
    bench.play(Repair).play(Repair).play(Steal).streak(&[]);
    assert_eq!(bench.number(Attack), 22 + 30);
    assert_eq!(bench.play(Chaos).streak(&[]).number(Attack), 22);
}

#[test]
fn the_poison_ring_stacks_and_bites_before_every_turn() {
    assert_eq!(
        with(PoisonRing).play(Steal).play(Steal).answer(Trap).answer(Trap).lost(FIRST),
        24 + 28
    );
    assert_eq!(with(PoisonRing).hp(FIRST, 19).play(Steal).answer(Attack).yours(), 100);
}

#[test]
fn the_black_cat_costs_every_rival_when_a_card_is_set() {
    let mut bench = pair_with(BlackCat);
    bench.play(Trap).play(Defense);
    assert_eq!([FIRST, SECOND].map(|seat| bench.lost(seat)), [10, 10]);
}

#[test]
fn the_matchbook_burns_on_cards_three_to_five() {
    let mut bench = pair_with(Matchbook);
    let burnt =
        [Defense, Repair, Trap, Reflect, Attack, Defense].map(|card| bench.play(card).lost(SECOND));
    assert_eq!(burnt, [0, 0, 8, 16, 24, 24]);
}

#[test]
fn the_lucky_cherry_heals_on_the_third_card() {
    let mut bench = with(LuckyCherry);
    bench.hp(YOU, 50);
    assert_eq!(
        [Defense, Attack, Trap, Reflect].map(|card| bench.play(card).yours()),
        [50, 50, 58, 58]
    );
}

#[test]
fn the_ace_adds_a_step_to_this_streak_for_a_free_pass_only() {
    let mut bench = with(AceUpSleeve);
    assert_eq!(bench.pass(&[]).answer(Trap).hold(Defense).percent, 125);
    assert_eq!(bench.play(Defense).play(Defense).hold(Trap).percent, 125);
}

#[test]
fn the_skeleton_key_takes_the_shield_first() {
    let mut bench = Bench::new(&[Rival::Gray], &[SkeletonKey]);
    bench.answer(Defense).play(Attack);
    assert_eq!((bench.shield(YOU), bench.shield(FIRST), bench.lost(FIRST)), (20, 0, 22));
}

#[test]
fn the_monocle_lights_one_card() {
    let lit =
        |bench: &mut Bench| bench.announce(Steal).table.rivals()[0].cards.map(|card| card.fits);
    assert_eq!(lit(&mut Bench::with(&[])), [false, false, true, true, false]);
    assert_eq!(lit(&mut with(Monocle)), [false, false, false, true, false]);
}

#[test]
fn the_marked_deck_shows_set_cards_and_turns_wrecked_ones_on_their_owner() {
    assert_eq!(Bench::with(&[]).answer(Trap).table.rivals()[0].face_down.len(), 2);
    let mut bench = with(MarkedDeck);
    assert_eq!(bench.answer(Trap).table.rivals()[0].face_down.len(), 1);
    assert_eq!(bench.play(Chaos).lost(FIRST), 28 + 35);
}

#[test]
fn the_mousetrap_stops_what_a_trap_catches() {
    assert_eq!(with(Mousetrap).play(Trap).answer(Attack).yours(), 100);
    assert_eq!(with(Mousetrap).play(Reflect).answer(Attack).yours(), 94);
}

#[test]
fn the_iron_corset_returns_what_the_shield_absorbs() {
    assert_eq!(with(IronCorset).play(Defense).answer(Attack).lost(FIRST), 20);
}

#[test]
fn the_cigar_cutter_finishes_a_rival_who_is_left_low() {
    assert!(with(CigarCutter).hp(FIRST, 22 + 15).play(Attack).table.is_won());
    assert!(!with(CigarCutter).hp(FIRST, 22 + 16).play(Attack).table.is_over());
}

#[test]
fn the_hourglass_charges_rivals_the_tab_that_no_watch_lowers() {
    let mut bench = Bench::with(&[Hourglass, PocketWatch]);
    bench.table.round = 6;
    assert_eq!(bench.answer(Trap).lost(FIRST), 12);
}

#[test]
fn smelling_salts_work_once() {
    let mut bench = with(SmellingSalts);
    assert_eq!(bench.hp(YOU, 5).answer(Attack).yours(), 30);
    assert_eq!(bench.answer(Attack).answer(Attack).yours(), 0);
}
