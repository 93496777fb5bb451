//! The second edition's keywords, cards, charms and habits.

use super::*;
use crate::Card::{Attack, Chaos, Defense, Reflect, Repair, Steal, Trap};
use crate::Design as D;
use crate::{Amount, Stamp, StreakFit, Unit};

fn bench(charms: &[Charm]) -> Bench {
    Bench::second(&[Rival::Drew], charms)
}

fn against(rival: Rival) -> Bench {
    Bench::second(&[rival], &[])
}

impl Bench {
    fn poison(&self) -> u32 {
        self.table.opponent(FIRST).poison
    }

    fn deal(&mut self, slot: usize, card: impl Into<NightCard>) -> &mut Self {
        let piles = &mut self.table.piles;
        piles.deck[usize::from(piles.hand[slot].unwrap())] = card.into();
        self
    }

    fn chips(&mut self, chips: u32) -> &mut Self {
        self.table.chips = chips;
        self
    }
}

#[test]
fn only_one_card_a_turn_is_quick() {
    let mut bench = bench(&[]);
    bench.announce(Trap).turn(D::Jab);
    assert_eq!((bench.table.round(), bench.lost(FIRST), bench.in_hand()), (1, 7, 5));
    assert!(!bench.hold(D::Sidestep).keywords.has(crate::Keyword::Quick));
    bench.turn(D::Sidestep);
    assert_eq!((bench.table.round(), bench.shield(YOU)), (2, 7));
}

#[test]
fn coffee_burns_and_the_next_card_plays_twice_but_pays_once() {
    let mut bench = bench(&[]);
    bench.announce(Reflect).turn(D::BlackCoffee);
    assert_eq!(bench.table.spent_pile(), [D::BlackCoffee.into()]);
    bench.table.face_down[1] = None;
    bench.streak(&[]).play(D::Haymaker);
    assert_eq!((bench.lost(FIRST), bench.yours(), bench.table.plays_twice()), (80, 94, false));
    assert_eq!(bench.hp(YOU, 3).play(D::Haymaker).yours(), 1);
}

#[test]
fn a_wild_card_joins_any_streak_and_a_stamped_one_keeps_its_bonuses() {
    let mut bench = bench(&[]);
    bench.play(D::Joker).play(D::Joker);
    assert_eq!(
        (bench.table.streak(), bench.lost(FIRST), bench.shield(YOU)),
        (&[None; 2][..], 36, 36)
    );
    let wild = bench.streak(&[Attack]).hold(NightCard::plain(Attack).stamped(Stamp::Wild).unwrap());
    assert_eq!((wild.fit, wild.number.high), (StreakFit::Extends, 33));
}

#[test]
fn a_grudge_is_kept_and_grows_and_a_notch_grows_for_good() {
    let mut bench = Bench::second(&[Rival::Gray, Rival::Casey], &[]);
    bench.announce(Attack).turn(D::Grudge);
    assert_eq!(bench.table.hand()[0].as_ref().unwrap().number.high, 38);
    bench.hp(FIRST, 5).turn(D::Notch);
    assert_eq!(bench.table.piles.deck.iter().map(|card| card.growth).sum::<u16>(), 4);
}

#[test]
fn a_copycat_repeats_the_last_card_as_a_reflect() {
    let mut bench = bench(&[]);
    assert_eq!(bench.hold(D::Copycat).unit, Unit::Nothing);
    bench.deal(1, D::OneTwo).table.resolve(1, Some(FIRST), |it| it.high, &mut |_: &Table, _| {});
    let copy = bench.hold(bigger(D::Copycat));
    assert_eq!(
        (copy.copies, copy.needs_target, copy.number.high),
        (Some(D::OneTwo.into()), true, 32)
    );
    assert_eq!(bench.play(D::Copycat).lost(FIRST), 32 + 48);
    assert_eq!(bench.table.streak(), [Some(Attack), Some(Reflect)]);
}

#[test]
fn the_walls_cards_build_shield_and_spend_it() {
    let mut bench = bench(&[]);
    bench.table.round = 3;
    assert_eq!(bench.play(D::Overcoat).shield(YOU), 26);
    assert_eq!(bench.play(D::DoubleDown).shield(YOU), 80);
    assert_eq!(bench.streak(&[]).number(D::Hatpin), 96);
    assert_eq!(bench.play(Defense).shield(YOU), 99);
    bench.streak(&[]).play(D::Bouncer);
    assert_eq!((bench.lost(FIRST), bench.shield(YOU)), (28 + 198, 0));
}

#[test]
fn bait_and_a_cold_shoulder_change_the_tell_as_the_preview_says() {
    for (design, from, to) in [(D::Bait, Trap, Attack), (D::ColdShoulder, Steal, Attack)] {
        let mut bench = bench(&[]);
        bench.announce(from).hold(design);
        let tells = bench.table.masked().preview(0, Some(FIRST)).unwrap().tells;
        assert_eq!(tells[0].cards, [(to, Amount::exactly(22))]);
        assert!(
            bench.turn(design).events.contains(&Event::RivalPlayed { seat: FIRST, card: Some(to) })
        );
    }
}

#[test]
fn a_fuse_wants_to_expire_and_a_mirror_returns_a_whole_hit() {
    assert_eq!(bench(&[]).play(D::SlowFuse).answer(Trap).lost(FIRST), 44);
    assert_eq!(bench(&[]).play(D::SlowFuse).answer(Attack).lost(FIRST), 22);
    let mut bench = bench(&[]);
    bench.play(D::FunhouseMirror).answer(Attack);
    assert_eq!((bench.lost(FIRST), bench.yours()), (30, 100));
}

#[test]
fn a_side_eye_shows_the_next_card_and_the_face_down_one() {
    let mut bench = bench(&[]);
    let seen = bench.answer(Trap).announce(Steal).play(D::SideEye).table.rivals().remove(0);
    assert_eq!((seen.face_down.len(), seen.cards.iter().filter(|it| it.fits).count()), (1, 1));
}

#[test]
fn poison_meets_no_face_down_card_adds_up_and_hurts_every_turn() {
    let mut bench = bench(&[]);
    bench.answer(Trap).play(D::Nightshade);
    assert_eq!((bench.poison(), bench.yours()), (11, 100));
    assert_eq!(bench.streak(&[]).play(D::BadBatch).play(D::SecondHelping).poison(), 46);
    bench.streak(&[]).play(D::MickeyFinn).answer(Attack);
    assert_eq!((bench.lost(FIRST), bench.poison()), (46 + 14, 58));
    assert_eq!(bench.play(D::SecondHelping).poison(), 99);
}

#[test]
fn the_blood_set_turns_wounds_and_dead_cards_into_damage() {
    let mut bench = bench(&[Charm::Ashtray]);
    bench.hp(YOU, 40).play(D::HairOfTheDog);
    assert_eq!((bench.lost(FIRST), bench.yours()), (30 + 14, 50));
    assert_eq!(bench.play(D::Iou).table.steps(), 3);

    let mut bench = self::bench(&[]);
    bench.deal(1, Attack).deal(2, Attack).deal(3, Trap).deal(4, Trap).streak(&[Attack]);
    assert_eq!(bench.number(D::Bonfire), (25 + 32) * 125 / 100);
    assert_eq!(bench.table.preview(0, Some(FIRST)).unwrap().burns, [1, 2].into_iter().collect());
    assert_eq!(bench.announce(Trap).turn(D::Bonfire).table.spent_pile().len(), 2);
}

#[test]
fn chips_are_taken_counted_and_spent_on_a_bribe() {
    let mut bench = bench(&[]);
    assert_eq!(bench.play(D::LightFingers).table.chips(), 2);
    assert_eq!(bench.streak(&[]).number(D::MoneyTalks), 37);
    assert_eq!(bench.chips(50).number(D::MoneyTalks), 65);
    bench.play(D::Bribe).answer(Steal);
    assert_eq!((bench.yours(), bench.table.chips()), (100, 49));
    assert_eq!(bench.chips(0).play(D::Bribe).answer(Steal).yours(), 88);
}

#[test]
fn healing_gives_shield_beyond_full_hp_at_last_orders_and_after_passing_up_a_win() {
    let mut bench = bench(&[]);
    assert_eq!(bench.hp(YOU, 90).play(Repair).shield(YOU), 8);
    bench.hp(YOU, 50).table.round = 8;
    assert_eq!(bench.hold(Repair).text(), "Gain 18 shield.");
    assert_eq!((bench.play(Repair).shield(YOU), bench.yours()), (26, 50));

    let mut bench = self::bench(&[]);
    bench.hp(YOU, 50).hp(FIRST, 5).deal(1, Attack).announce(Trap).turn(Repair);
    assert_eq!((bench.shield(YOU), bench.yours()), (18, 50));
}

#[test]
fn with_no_card_left_the_player_passes_until_the_tab_ends_it() {
    let mut bench = bench(&[]);
    bench.table.piles.deck.iter_mut().for_each(|card| *card = D::Hangover.into());
    bench.table.standings[0] = crate::Standing { hp: 900, max_hp: 900, shield: 0 };
    while let Some(&(slot, _)) = bench.table.plays().collect::<Vec<_>>().first() {
        bench.table.play(slot, None, &mut bench.luck, &mut |_: &Table, _| {});
    }
    assert_eq!((bench.table.plays().count(), bench.table.spent_pile().len()), (0, 10));
    while !bench.table.is_over() {
        bench.pass(&[]);
    }
}

#[test]
fn charms_make_cards_quick_or_play_twice() {
    let mut bench = bench(&[Charm::StartingPistol, Charm::StringOfPearls]);
    assert_eq!((bench.turn(Defense).table.round(), bench.table.steps()), (1, 2));
    assert_eq!(self::bench(&[Charm::Trapdoor]).turn(Trap).table.round(), 1);
    assert_eq!(self::bench(&[Charm::BrokenRecord]).play(Attack).play(Attack).lost(FIRST), 66);
}

#[test]
fn charms_boost_cards() {
    let mut frame = bench(&[Charm::EmptyFrame]);
    frame.table.piles.deck.iter_mut().for_each(|card| *card = Defense.into());
    assert_eq!(frame.number(Defense), 20 * (100 + 6 * Charm::EmptyFrame.number()) / 100);
    let mut cuffs = bench(&[Charm::Cufflinks]);
    assert_eq!(
        cuffs.deal(1, Defense).deal(2, Defense).deal(3, Trap).deal(4, Trap).number(Defense),
        34
    );
    let mut red = bench(&[Charm::RedCarnation]);
    assert_eq!((red.hp(YOU, 61).number(Defense), red.hp(YOU, 60).number(Defense)), (20, 32));
}

#[test]
fn charms_change_the_streak() {
    let mut tango = bench(&[Charm::TangoShoes]);
    tango.streak(&[Attack, Defense]);
    assert_eq!(
        [Attack, Defense].map(|it| tango.hold(it).fit),
        [StreakFit::Extends, StreakFit::Breaks]
    );
    let mut stool = bench(&[Charm::BarStool]);
    assert_eq!(stool.streak(&[Trap, Steal]).number(Defense), 38);
    assert!(stool.play(Defense).table.streak().is_empty());
}

#[test]
fn charms_answer_shields_springs_breaks_and_chips() {
    assert_eq!(bench(&[Charm::Pincushion]).play(Defense).answer(Trap).lost(FIRST), 6);
    assert_eq!(
        bench(&[Charm::Umbrella]).play(bigger(Defense)).play(Defense).table.shield_carried(),
        45
    );
    let mut jack = bench(&[Charm::JackInTheBox]);
    assert_eq!((jack.play(Trap).answer(Attack).yours(), jack.table.steps()), (84, 2));
    let mut venom = bench(&[Charm::WiltedRose, Charm::GreenBottle]);
    assert_eq!((venom.play(Chaos).play(Chaos).poison(), venom.answer(Attack).yours()), (10, 83));
    let mut clip = bench(&[Charm::MoneyClip]);
    clip.chips(45).table.open(&mut |_: &Table, _| {});
    assert_eq!(clip.shield(YOU), 30);
}

#[test]
fn the_new_hosts_have_their_habits() {
    assert_eq!(against(Rival::Avery).streak(&[Trap, Steal]).answer(Attack).yours(), 100 - 28);
    let mut harper = against(Rival::Harper);
    harper.table.round = 3;
    assert!(harper.table.rivals()[0].twice);
    assert_eq!(harper.answer(Attack).yours(), 100 - 44);
    assert_eq!(against(Rival::Ellis).play(D::Haymaker).answer(Attack).yours(), 94 - 32);
    let mut kepler = against(Rival::Kepler);
    assert_eq!((kepler.number(Attack), kepler.play(Attack).lost(FIRST)), (11, 11));
    assert_eq!(kepler.answer(Attack).number(Attack), 33);
}

#[test]
fn the_new_regulars_have_their_habits() {
    let mut jules = against(Rival::Jules);
    assert_eq!(jules.chips(4).answer(Steal).table.chips(), 3);
    assert_eq!(jules.hp(FIRST, 1).play(Attack).table.chips(), 5);
    assert_eq!(against(Rival::Rook).play(D::OneTwo).yours(), 92);
    let mut pip = Bench::second(&[Rival::Pip, Rival::Casey], &[]);
    assert_eq!(pip.hp(SECOND, 0).answer(Attack).yours(), 100 - 33);
}
