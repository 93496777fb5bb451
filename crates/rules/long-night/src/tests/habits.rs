//! Each rival's habit, each host's rule, and counting their cards.

use super::*;
use crate::Card::*;

fn against(rival: Rival) -> Bench {
    Bench::new(&[rival], &[])
}

#[test]
fn casey_gains_each_round() {
    let mut bench = against(Rival::Casey);
    assert_eq!([(); 3].map(|()| bench.answer(Attack).yours()), [78, 54, 28]);
}

#[test]
fn a_big_blow_costs_finch_his_next_card() {
    assert_eq!(against(Rival::Finch).streak(&[Trap]).play(Attack).answer(Attack).yours(), 78);
    let mut bench = against(Rival::Finch);
    assert_eq!(bench.streak(&[Trap, Steal]).play(Attack).answer(Attack).yours(), 100);
    assert_eq!(bench.answer(Attack).yours(), 78);
}

#[test]
fn blairs_steal_takes_your_shield() {
    let mut bench = against(Rival::Blair);
    bench.play(Defense).answer(Steal);
    assert_eq!((bench.shield(YOU), bench.shield(FIRST), bench.yours()), (0, 20, 88));
}

#[test]
fn grays_attack_adds_his_shield() {
    assert_eq!(against(Rival::Gray).answer(Defense).answer(Attack).yours(), 100 - 42);
}

#[test]
fn indigos_card_strikes_for_half_if_it_expires() {
    assert_eq!(against(Rival::Indigo).answer(Trap).answer(Reflect).yours(), 86);
    assert_eq!(against(Rival::Indigo).answer(Trap).play(Chaos).answer(Reflect).yours(), 100);
}

#[test]
fn morrow_gains_shield_when_a_streak_breaks_but_not_when_it_is_full() {
    assert_eq!(against(Rival::Morrow).streak(&[Trap]).play(Trap).shield(FIRST), 10);
    let mut bench = against(Rival::Morrow);
    assert_eq!(
        bench.streak(&[Repair, Defense, Steal, Reflect]).play(Trap).play(Trap).shield(FIRST),
        0
    );
}

#[test]
fn iris_builds_until_a_big_blow() {
    let mut bench = against(Rival::Iris);
    assert_eq!([(); 2].map(|()| bench.answer(Attack).yours()), [78, 52]);
    assert_eq!(bench.streak(&[Trap, Steal]).play(Attack).answer(Attack).yours(), 30);
}

#[test]
fn only_drews_face_down_cards_last() {
    let lies_on = |rival| against(rival).answer(Trap).answer(Attack).table.face_down[1].is_some();
    assert_eq!([Rival::Drew, Rival::Blair].map(lies_on), [true, false]);
}

#[test]
fn vega_halves_the_start_and_doubles_the_steps() {
    let mut bench = against(Rival::Vega);
    assert_eq!(bench.hold(Attack).percent, 50);
    bench.streak(&[Trap, Steal]);
    assert_eq!([Defense, Attack].map(|card| bench.hold(card).percent), [150, 250]);
}

#[test]
fn from_the_second_stake_a_cornered_rival_hits_harder() {
    let hit = |stake: Stake, hp| {
        let mut bench = against(Rival::Drew);
        bench.table.terms = stake.terms(Edition::First);
        100 - bench.hp(FIRST, hp).answer(Attack).yours()
    };
    assert_eq!([hit(Stake::One, 166), hit(Stake::Two, 167), hit(Stake::Two, 166)], [22, 22, 33]);
}

#[test]
fn a_mystery_card_is_greyed_only_once_it_is_gone() {
    let mut bench = against(Rival::Blair);
    let greyed = |bench: &Bench| bench.table.rivals()[0].cards.map(|card| card.played);
    assert_eq!(greyed(bench.answer(Reflect)), [false; 5]);
    assert_eq!(greyed(bench.play(Steal)), [false, true, false, false, false]);
}
