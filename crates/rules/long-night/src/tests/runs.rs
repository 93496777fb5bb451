//! What lies between the first edition's tables.

use game_core::Options;

use super::*;
use crate::{BadMove, Deck, Ending, Move, Phase, Prize, Refusal};

fn at(phase: Phase) -> View {
    View { phase, ..begin(Setup::FIRST, 1).game().view(YOU) }
}

fn won_run() -> Match<LongNight> {
    let mut runs = (0..20).map(|seed| finished(Setup::FIRST, Level::Casual, seed));
    runs.find(|played| played.game().winners().contains(YOU)).unwrap()
}

#[test]
fn a_night_is_four_rooms_of_two_tables_and_a_host() {
    let chronicle = won_run().game().view(YOU).chronicle;
    let hosts = chronicle.visits.iter().skip(2).step_by(3).map(|visit| visit.rivals.clone());
    assert!(hosts.eq(crate::Room::ALL.map(|room| vec![room.hosts()[0]])));
    assert_eq!(chronicle.tables_won(), 12);
    let biggest = chronicle
        .visits
        .iter()
        .filter_map(|visit| visit.biggest_blow)
        .map(|blow| blow.amount)
        .max();
    assert_eq!(chronicle.biggest_blow.map(|blow| blow.amount), biggest);
}

#[test]
fn a_win_heals_and_offers_a_card_and_then_its_prize() {
    let views = views(Setup::FIRST, 1);
    for (before, after) in views.iter().zip(&views[1..]) {
        let Some(visit) = after.chronicle.visits.last() else { continue };
        match (&before.phase, &after.phase) {
            (Phase::Playing, Phase::Cards(cards)) => {
                let healing = if visit.prize == Prize::Host { 50 } else { 15 };
                assert_eq!(after.kit.hp, (visit.hp_after + healing).min(100));
                assert!(cards[0].design != cards[1].design && cards[1].design != cards[2].design);
            }
            (Phase::Cards(_), Phase::Charms(charms)) => {
                assert_ne!(visit.prize, Prize::Favour);
                assert!(charms.iter().all(|&charm| !after.chronicle.charms_held.has(charm)));
            }
            (Phase::Cards(_), next) => {
                assert_eq!((visit.prize, next), (Prize::Favour, &Phase::Favours { left: 2 }));
            }
            _ => {}
        }
    }
}

#[test]
fn the_first_table_of_the_first_stake_has_no_face_down_cards() {
    for seed in 0..20 {
        let Phase::Routes(routes) = begin(Setup::FIRST, seed).game().view(YOU).phase else {
            panic!()
        };
        let mut guests = routes.iter().flat_map(|route| &route.guests);
        assert!(guests.all(|guest| [Rival::Casey, Rival::Gray].contains(&guest.rival)));
    }
}

#[test]
fn a_full_deck_swaps_and_a_thin_one_keeps_its_cards() {
    let mut view = at(Phase::Cards([bigger(Card::Trap); 3]));
    assert_eq!(
        (vet(&view, "take 1"), vet(&view, "take 1 for 1")),
        (Ok(()), Err(Refusal::CardSwap))
    );
    view.kit.deck.extend([NightCard::plain(Card::Chaos); 2]);
    assert_eq!(vet(&view, "take 1"), Err(Refusal::CardSwap));
    let deck = view.kit_after("take 1 for 1".parse().unwrap()).deck;
    assert_eq!((deck.len(), deck[2].design, deck[7]), (12, Design::Defense, bigger(Card::Trap)));

    let mut view = at(Phase::Favours { left: 2 });
    view.kit = view.kit_after("upgrade 6 trickier".parse().unwrap());
    assert_eq!(vet(&view, "upgrade 6 bigger"), Err(Refusal::AlreadyUpgraded));
    assert_eq!(vet(&view, "remove 2 2"), Err(Refusal::OutOfOrder));
    view.kit = view.kit_after("remove 1 10".parse().unwrap());
    assert_eq!((view.kit.deck.len(), view.kit.deck[7].design), (8, Design::Steal));
    assert_eq!(vet(&view, "remove 1"), Err(Refusal::DeckTooSmall));
}

#[test]
fn a_sixth_charm_replaces_one_that_is_held() {
    let mut view = at(Phase::Charms([Charm::Monocle, Charm::Mousetrap, Charm::Hourglass]));
    view.kit.charms = Charm::ALL[..5].iter().copied().collect();
    assert_eq!(vet(&view, "charm monocle"), Err(Refusal::CharmSwap));
    assert_eq!(vet(&view, "charm monocle for hourglass"), Err(Refusal::CharmSwap));
    assert_eq!(vet(&view, "charm horseshoe for loaded-die"), Err(Refusal::NotOffered));
    let charms = view.kit_after("charm monocle for loaded-die".parse().unwrap()).charms;
    assert!(charms.len() == 5 && charms.has(Charm::Monocle) && !charms.has(Charm::LoadedDie));
}

#[test]
fn giving_up_ends_the_run() {
    let mut played = begin(Setup::FIRST, 1);
    played.play(YOU, Move::GiveUp, &mut |_, _| {}).unwrap();
    assert_eq!(played.game().view(YOU).ending(), Some(Ending::GaveUp));
    assert_eq!(played.play(YOU, Move::GiveUp, &mut |_, _| {}), Err(Refusal::RunOver));
}

#[test]
fn every_choice_reads_back_from_its_text_and_bad_text_says_why() {
    for action in [Setup::FIRST, Setup::default()]
        .map(|setup| views(setup, 1))
        .concat()
        .iter()
        .flat_map(View::choices)
    {
        assert_eq!(action.to_string().parse(), Ok(action));
    }
    for (text, cause) in [
        ("play 0", BadMove::Place(5)),
        ("pass 1 6", BadMove::Place(5)),
        ("remove 13", BadMove::Place(12)),
        ("charm wand", BadMove::Unknown("charm")),
        ("play 1 on 99", BadMove::Unknown("seat")),
        ("", BadMove::Shape),
    ] {
        assert_eq!(text.parse::<Move>(), Err(cause));
    }
}

#[test]
fn a_setup_names_its_stake_and_deck_and_needs_format_two() {
    let mut setup = Setup::FIRST;
    setup.set("stake", "4").and(setup.set("deck", "Sharper")).unwrap();
    assert_eq!(setup, Setup { stake: Stake::Four, deck: Deck::Sharper, ..Setup::FIRST });
    assert!(setup.set("stake", "6").is_err());
}
