//! The seven cards, their upgrades, the streak, PASS, the tab and the bar.

use super::*;
use crate::Card::*;
use crate::{Amount, Fate, StreakFit};

fn bench() -> Bench {
    Bench::with(&[])
}

#[test]
fn plain_and_bigger_cards_have_their_numbers() {
    let numbers = |make: fn(Card) -> NightCard| Card::ALL.map(|card| bench().number(make(card)));
    assert_eq!(numbers(NightCard::plain), [22, 20, 18, 16, 28, 12, 35]);
    assert_eq!(numbers(bigger), [28, 32, 24, 28, 40, 18, 55]);
    assert_eq!(bench().hold(bigger(Chaos)).number, Amount { low: 10, high: 55 });
    assert_eq!(bench().hp(YOU, 50).play(Steal).yours(), 58);
    assert_eq!(bench().hp(YOU, 50).play(bigger(Steal)).yours(), 61);
}

#[test]
fn shields_stack_wear_down_and_stop_only_hits() {
    let mut bench = bench();
    bench.play(Defense).play(Defense).answer(Attack);
    assert_eq!((bench.yours(), bench.shield(YOU)), (100, 18));
    bench.answer(Steal);
    assert_eq!((bench.yours(), bench.shield(YOU)), (88, 18));
}

#[test]
fn repair_is_spent_unless_it_is_endless() {
    assert_eq!(bench().turn(Repair).table.spent_pile(), [Repair.into()]);
    assert_eq!(bench().turn(trickier(Repair)).table.spent_pile(), []);
    assert_eq!(bench().hp(YOU, 50).play(trickier(Repair)).yours(), 70);
    assert_eq!(bench().hp(YOU, 95).play(Repair).yours(), 100);
}

#[test]
fn a_face_down_card_springs_or_is_wrecked() {
    for (laid, played, you_lose, he_loses) in [
        (Trap, Attack, 28, 22),
        (Trap, Steal, 28 - 8, 12),
        (Trap, Chaos, 0, 35),
        (Reflect, Attack, 16, 22 - 16),
        (Reflect, Chaos, 16, 35 - 16),
        (Reflect, Steal, 0, 12),
    ] {
        let mut bench = bench();
        bench.answer(laid).play(played);
        assert_eq!(
            (100 - bench.yours(), bench.lost(FIRST)),
            (you_lose, he_loses),
            "{played:?} on {laid:?}"
        );
        assert_eq!(bench.table.face_down[1], None);
    }
}

#[test]
fn an_attacker_who_falls_to_a_trap_lands_nothing() {
    let mut bench = bench();
    bench.hp(FIRST, 28).play(Trap).answer(Attack);
    assert_eq!((bench.yours(), bench.table.is_won()), (100, true));
}

#[test]
fn your_face_down_card_is_replaced_by_the_next_and_expires_with_the_round() {
    let mut bench = bench();
    bench.play(Trap).play(Reflect).answer(Trap);
    for (card, fate) in [(Trap, Fate::Replaced), (Reflect, Fate::Expired)] {
        assert!(bench.events.contains(&Event::Turned { seat: YOU, card, fate }));
    }
}

#[test]
fn a_battering_attack_adds_your_shield_after_percentages_and_keeps_it() {
    let mut bench = bench();
    bench.play(Defense).play(trickier(Attack));
    assert_eq!((bench.lost(FIRST), bench.shield(YOU)), (33 + 20, 20));
}

#[test]
fn wild_chaos_hits_every_rival() {
    let mut bench = Bench::new(&[Rival::Gray, Rival::Casey], &[]);
    bench.play(trickier(Chaos));
    assert_eq!([FIRST, SECOND].map(|seat| bench.lost(seat)), [35, 35]);
}

#[test]
fn a_sly_steal_is_never_caught_and_sets_the_card_as_yours() {
    let mut bench = bench();
    bench.answer(Trap).play(trickier(Steal));
    assert_eq!((bench.yours(), bench.lost(FIRST)), (100, 12));
    assert_eq!(bench.answer(Attack).lost(FIRST), 12 + 28);
}

#[test]
fn spiked_defense_costs_every_rival_a_boosted_amount() {
    let mut bench = Bench::new(&[Rival::Gray, Rival::Casey], &[]);
    bench.streak(&[Trap, Steal]).play(trickier(Defense));
    assert_eq!((bench.lost(FIRST), bench.lost(SECOND), bench.shield(YOU)), (15, 15, 30));
}

#[test]
fn a_double_reflect_stays_until_it_has_sprung_twice() {
    let mut bench = bench();
    bench.play(trickier(Reflect)).answer(Trap).answer(Attack).answer(Attack).answer(Attack);
    assert_eq!((bench.lost(FIRST), bench.yours()), (32, 100 - 6 - 6 - 22));
}

#[test]
fn a_patient_trap_stays_and_catches_chaos() {
    let mut bench = Bench::new(&[Rival::Morrow], &[]);
    assert_eq!(bench.play(trickier(Trap)).answer(Defense).answer(Chaos).lost(FIRST), 28);
}

#[test]
fn each_step_adds_a_quarter_and_a_half_to_attack_but_nothing_to_healing() {
    let mut bench = bench();
    bench.streak(&[Trap, Reflect, Chaos]);
    assert_eq!([Attack, Defense, Repair].map(|card| bench.number(card)), [55, 35, 18]);
    let steal = bench.hold(Steal);
    assert_eq!((steal.number.high, steal.second), (21, Some(8)));
}

#[test]
fn a_repeat_starts_a_new_streak_and_a_fifth_card_clears_the_row() {
    let mut bench = bench();
    assert_eq!(bench.streak(&[Attack, Trap]).hold(Attack).fit, StreakFit::Breaks);
    assert_eq!(bench.play(Attack).lost(FIRST), 22);
    assert_eq!(bench.table.streak(), [Some(Attack)]);
    assert_eq!(bench.streak(&[Repair, Trap, Steal, Chaos]).hold(Attack).fit, StreakFit::Completes);
    assert_eq!(bench.play(Attack).lost(FIRST), 22 + 66);
    assert_eq!(bench.table.streak(), []);
}

#[test]
fn the_first_pass_is_free_and_no_pass_breaks_the_streak() {
    let mut bench = bench();
    let (before, pile) = (bench.table.piles.hand, bench.table.piles.draw);
    bench.streak(&[Trap]).pass(&[0, 3]);
    let after = bench.table.piles.hand;
    assert_eq!([1, 2, 4].map(|slot| after[slot]), [1, 2, 4].map(|slot| before[slot]));
    assert!([0, 3].iter().all(|&slot| pile >> after[slot].unwrap() & 1 == 1));
    assert_eq!((bench.table.round(), bench.table.discard_pile().len()), (1, 2));
    bench.pass(&[0, 1, 2, 3, 4]);
    assert_eq!(
        (bench.table.round(), bench.table.streak(), bench.in_hand()),
        (2, &[Some(Trap)][..], 5)
    );
}

#[test]
fn the_tab_grows_from_round_five_but_not_for_a_winner() {
    let mut bench = bench();
    assert_eq!([4, 5, 6, 7].map(|round| bench.table.tab_in(round)), [0, 2, 4, 6]);
    assert_eq!(bench.table.next_tab(), (5, 2));
    bench.table.round = 6;
    assert_eq!(bench.answer(Trap).yours(), 96);
    assert_eq!(bench.hp(FIRST, 5).turn(Chaos).yours(), 96);
}

#[test]
fn passing_up_a_sure_win_ends_healing_for_the_table() {
    let mut bench = bench();
    let piles = &mut bench.table.piles;
    piles.deck[usize::from(piles.hand[1].unwrap())] = Attack.into();
    assert_eq!(bench.hp(YOU, 50).hp(FIRST, 23).number(Repair), 18);
    assert_eq!(bench.hp(FIRST, 22).number(Repair), 0);
    assert!(
        !bench.table.pass_would_close_bar([0].into_iter().collect()),
        "a free PASS that keeps it"
    );
    assert!(bench.table.pass_would_close_bar((0..HAND_SIZE).collect()));
    assert_eq!(bench.announce(Reflect).turn(Repair).yours(), 50);
    assert_eq!(bench.hp(FIRST, 400).play(Steal).yours(), 50);
}

#[test]
fn a_winning_steal_still_heals() {
    assert_eq!(bench().hp(YOU, 50).hp(FIRST, 12).turn(Steal).yours(), 58);
}
