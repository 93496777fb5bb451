use long_night::numbers::MIN_DECK;
use long_night::{Edition, Move, Phase, Setup, View};
use long_night_page::model::{Errand, Step, offer_for, offers, words};

use crate::{moments, run};

fn prize_moments() -> impl Iterator<Item = View> {
    moments().filter(|view| !offers(view).is_empty())
}

#[test]
fn every_prize_worth_having_can_be_reached() {
    for view in prize_moments() {
        for action in view.choices() {
            let is_idle =
                action == Move::Skip || action == Move::Heal && view.kit.hp == view.kit.max_hp;
            assert_eq!(offer_for(&view, action).is_none(), is_idle, "{action}");
        }
    }
}

#[test]
fn no_offer_is_a_dead_end() {
    for view in prize_moments() {
        for step in offers(&view).into_iter().filter_map(|offer| offer.step) {
            match step {
                Step::Make(action) => assert_eq!(view.vet(action), Ok(())),
                Step::Ask(errand) => {
                    assert!(
                        (0..errand.things(&view).len()).any(|place| errand.allows(&view, place))
                    );
                }
            }
        }
    }
}

#[test]
fn no_more_cards_can_be_picked_than_may_be_removed() {
    let mut first = moments().filter(|view| view.setup.edition == Edition::First);
    let mut view = first.find(|view| matches!(view.phase, Phase::Favours { .. })).unwrap();
    for (spare, kept) in [(2, vec![1, 2]), (1, vec![2])] {
        view.kit.deck.truncate(MIN_DECK + spare);
        let mut picks = Vec::new();
        (0..3).for_each(|place| Errand::Remove.toggle(&view, &mut picks, place));
        assert_eq!(picks, kept);
    }
    view.kit.deck.truncate(MIN_DECK);
    assert_eq!(offers(&view)[1].step, None);
}

#[test]
fn the_numbers_that_an_offer_promises_are_those_of_every_way_to_take_it() {
    let mut checked = 0;
    for view in prize_moments() {
        let offered = offers(&view);
        for action in view.choices() {
            let Some((place, _)) = offer_for(&view, action) else { continue };
            let (offer, kit) = (&offered[place], view.kit_after(action));
            for shift in &offer.shifts {
                let all = [("HP", kit.hp), ("Max HP", kit.max_hp), ("Chips", kit.chips)];
                assert!(all.contains(&(shift.name, shift.to)), "{action}: {shift}");
                checked += 1;
            }
            assert_eq!(offer.price, view.price(action));
        }
    }
    assert!(checked > 0);
}

#[test]
fn a_ware_that_is_too_dear_says_by_how_much() {
    let offered = prize_moments()
        .flat_map(|view| offers(&view).into_iter().map(move |it| (it, view.kit.chips)));
    let dear: Vec<_> = offered.filter(|(it, chips)| it.price > Some(*chips)).collect();
    assert!(!dear.is_empty());
    for (offer, chips) in dear {
        assert_eq!(offer.step, None);
        assert!(offer.button.starts_with(&format!("{} chip", offer.price.unwrap() - chips)));
    }
}

#[test]
fn the_barman_never_repeats_himself() {
    let views = run(Setup::default(), 0).1;
    let said: Vec<_> = views.iter().filter_map(words::barman).collect();
    assert!(said.len() > 1);
    assert!(said.iter().enumerate().all(|(at, line)| !said[..at].contains(line)));
}
