//! What lies between the second edition's tables, and what each level deals.

use game_core::{Document, Options, Record};

use super::*;
use crate::{Deck, Encounter, Move, Phase, Refusal, Review, Scene, Set, Stamp, Unlock};

fn back_room(scene: Scene) -> View {
    let cards = vec![bigger(Design::Jab), bigger(Design::Joker)];
    let phase = Phase::BackRoom(Encounter { scene, charm: Some(Charm::Monocle), cards });
    let mut view = View { phase, ..begin(Setup::default(), 1).game().view(YOU) };
    (view.kit.hp, view.kit.chips) = (50, 10);
    view.kit.charms = view.kit.charms.with(Charm::Horseshoe);
    view.kit.deck[9] = bigger(Design::Notch);
    view
}

fn after(scene: Scene, text: &str) -> Kit {
    let view = back_room(scene);
    assert_eq!(vet(&view, text), Ok(()), "{scene:?}");
    view.kit_after(text.parse().unwrap())
}

#[test]
fn every_choice_of_the_back_room_can_be_had_and_changes_the_kit() {
    for view in Scene::ALL.map(back_room) {
        let Phase::BackRoom(encounter) = &view.phase else { unreachable!() };
        for option in 0..encounter.options().len() {
            let pick = view.picks(option).unwrap()[0];
            assert_ne!(view.kit_after(Move::Choose { option, pick }), view.kit);
        }
        assert_eq!((vet(&view, "skip"), vet(&view, "heal")), (Ok(()), Err(Refusal::NotNow)));
    }
}

#[test]
fn the_back_room_does_what_it_says() {
    let count = |kit: &Kit, card: NightCard| kit.deck.iter().filter(|&&it| it == card).count();
    let sharp = after(Scene::CardSharp, "choose 2 card 1");
    assert_eq!(sharp.deck[2].stamp, Some(Stamp::Wild));
    assert_eq!(after(Scene::ArmWrestle, "choose 2 card 10").deck[9].number().high, 38);
    assert_eq!(count(&after(Scene::Forger, "choose 2 card 10"), Design::Notch.into()), 1);
    assert_eq!(count(&after(Scene::Furnace, "choose 2 type attack"), bigger(Card::Attack)), 3);
    assert_eq!(after(Scene::Furnace, "choose 1 type defense").deck.len(), 8);
    let told = after(Scene::FortuneTeller, "choose 1 type attack");
    assert_eq!((count(&told, Card::Attack.into()), count(&told, bigger(Design::Joker))), (1, 1));
    let locked = after(Scene::LockIn, "choose 1");
    assert!(locked.hp == locked.max_hp && count(&locked, Design::Hangover.into()) == 1);
    assert!(after(Scene::Pawnbroker, "choose 1 charm horseshoe").charms.is_empty());
}

#[test]
fn the_back_room_says_why_it_refuses() {
    assert_eq!(vet(&back_room(Scene::Tailor), "choose 1 card 6"), Err(Refusal::Unsuitable));
    assert_eq!(vet(&back_room(Scene::Furnace), "choose 1 type attack"), Err(Refusal::DeckTooSmall));
    assert_eq!(vet(&back_room(Scene::Tailor), "choose 1"), Err(Refusal::NotOffered));
    let mut view = back_room(Scene::CardSharp);
    (view.kit.hp, view.kit.chips) = (5, 0);
    assert_eq!(view.picks(0), Err(Refusal::TooLittleHp));
    assert!(matches!(view.picks(1), Err(Refusal::TooFewChips(_))));
}

#[test]
fn a_prize_joins_the_deck_or_replaces_any_card_but_a_hangover() {
    let mut view =
        View { phase: Phase::Cards([Design::Jab.into(); 3]), ..back_room(Scene::Tailor) };
    view.kit.deck.push(Design::Hangover.into());
    assert_eq!([vet(&view, "take 1"), vet(&view, "take 1 for 1")], [Ok(()); 2]);
    assert_eq!(vet(&view, "take 1 for 11"), Err(Refusal::Hangover));
    view.phase = Phase::Favours { left: 2 };
    assert_eq!(
        (vet(&view, "remove 11"), vet(&view, "remove 1 2")),
        (Ok(()), Err(Refusal::OneAtATime))
    );
}

#[test]
fn the_bar_opens_before_each_host_and_sells_each_thing_once() {
    let mut played = begin(Setup::default(), 1);
    while !matches!(played.game().view(YOU).phase, Phase::Bar(_)) {
        played.play_bot(YOU, Level::Casual, &mut |_, _| {});
    }
    let mut run = played.game().clone();
    run.state.kit.chips = 9;
    assert_eq!(run.state.number, 3);
    assert_eq!(run.state.price(Move::Take { offer: 0, swap: None }), Some(5));
    run.play(YOU, "take 1 for 1".parse().unwrap(), &mut |_, _| {}).unwrap();
    assert_eq!(vet(&run.state, "take 1 for 1"), Err(Refusal::NotOffered));
    assert_eq!(vet(&run.state, "take 2 for 1"), Err(Refusal::TooFewChips(5)));
    run.play(YOU, Move::Skip, &mut |_, _| {}).unwrap();
    assert_eq!(vet(&run.state, "sit host"), Ok(()));
}

#[test]
fn a_night_deals_only_what_its_level_has_and_shows_what_is_new() {
    for (unlocks, seed) in (0..=20).flat_map(|level| (0..4).map(move |seed| (level, seed))) {
        let setup = Setup { unlocks, ..Setup::default() };
        let views = views(setup, seed);
        let (sets, met) = (&views[0].sets, &views.last().unwrap().chronicle);
        assert_eq!(sets.len(), 3);
        let is_open = |set: Option<Set>| set.is_none_or(|set| setup.has(Unlock::Set(set)));
        assert!(met.cards_met.iter().all(|design| is_open(design.set())));
        assert!(met.charms_met.iter().all(|it| it.set().is_none_or(|set| sets.contains(&set))));
        assert!(met.rivals_met().all(|rival| setup.has(Unlock::Host(rival))));
        assert!(met.scenes_met.is_empty() || unlocks >= 2);
        assert!(
            met.scenes_met.iter().all(|it| met
                .scenes_met
                .iter()
                .filter(|&other| other == it)
                .count()
                == 1)
        );
        assert!(unlocks >= 1 || met.visits.iter().all(|visit| visit.wager.is_none()));
        match Unlock::at(unlocks).filter(|_| unlocks < 20) {
            Some(Unlock::Set(set)) => assert!(sets.contains(&set)),
            Some(Unlock::Host(host)) => {
                assert!(views.iter().all(|it| Some(it.room()) != host.room() || it.host == host));
            }
            _ => {}
        }
    }
    let sharper = Setup { unlocks: 0, deck: Deck::Sharper, ..Setup::default() };
    assert!(begin(sharper, 1).game().state.sets.contains(&Set::Ambush));
}

#[test]
fn each_rooms_forks_show_every_prize() {
    for (unlocks, prizes) in [(0, 3), (20, 4)] {
        let dealer =
            crate::run::Dealer { seed: Seed(1), setup: Setup { unlocks, ..Setup::default() } };
        for first in [1, 4, 7, 10] {
            let routes = [first, first + 1].map(|table| dealer.routes(table, &[], &[])).concat();
            let shown: std::collections::BTreeSet<_> = routes.iter().map(|it| it.prize).collect();
            assert_eq!(shown.len(), prizes);
        }
    }
}

#[test]
fn no_card_is_offered_twice_running() {
    let offer = |view: View| if let Phase::Cards(cards) = view.phase { Some(cards) } else { None };
    for seed in 0..10 {
        let offers: Vec<_> = views(Setup::default(), seed).into_iter().filter_map(offer).collect();
        for pair in offers.windows(2) {
            let designs: std::collections::BTreeSet<_> =
                pair.concat().iter().map(|it| it.design).collect();
            assert_eq!(designs.len(), 6);
        }
    }
}

#[test]
fn a_hint_is_recorded_once_a_choice_and_changes_nothing_else() {
    let mut played = begin(Setup::default(), 1);
    played.play_bot(YOU, Level::Casual, &mut |_, _| {});
    let before = played.game().view(YOU);
    played.play(YOU, Move::Hint, &mut |_, _| {}).unwrap();
    let after = played.game().view(YOU);
    assert_eq!((after.chronicle.hints, &after.table), (1, &before.table));
    assert_eq!(crate::hint(&after), crate::hint(&before));
    assert_eq!(played.play(YOU, Move::Hint, &mut |_, _| {}), Err(Refusal::AlreadyHinted));
    assert!(Review::of(&played).tables[0].turns.is_empty());
}

#[test]
fn a_record_that_names_no_edition_is_of_the_first() {
    let read = |setup: Setup| {
        let text = begin(setup, 1).record().to_compact_text();
        assert_eq!(text.contains("edition"), setup.edition == Edition::Second);
        Record::<LongNight>::read(&Document::from_json(text.parse().unwrap()).unwrap())
            .unwrap()
            .setup
    };
    let second =
        Setup { unlocks: 9, stake: Stake::Eight, deck: Deck::Apothecary, ..Setup::default() };
    assert_eq!([Setup::FIRST, second].map(read), [Setup::FIRST, second]);
    assert!({ second }.set("edition", "1").is_err() && { second }.set("unlocks", "21").is_err());
    assert!(Setup::unnamed().set("deck", "apothecary").is_err());
}
