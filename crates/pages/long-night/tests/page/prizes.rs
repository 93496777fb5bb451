use long_night::numbers::{MAX_HP, MIN_DECK};
use long_night::{Move, Phase, View};
use long_night_page::model::{Errand, Step, offer_for, offers};

use crate::moments;

fn prize_moments() -> impl Iterator<Item = View> {
    moments().filter(|view| !offers(view).is_empty())
}

#[test]
fn every_prize_worth_having_can_be_reached() {
    for view in prize_moments() {
        for action in view.choices() {
            let is_idle = action == Move::Skip || action == Move::Heal && view.kit.hp == MAX_HP;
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
    let mut view = moments().find(|view| matches!(view.phase, Phase::Favours { .. })).unwrap();
    for (spare, kept) in [(2, vec![1, 2]), (1, vec![2])] {
        view.kit.deck.truncate(MIN_DECK + spare);
        let mut picks = Vec::new();
        (0..3).for_each(|place| Errand::Remove.toggle(&view, &mut picks, place));
        assert_eq!(picks, kept);
    }
    view.kit.deck.truncate(MIN_DECK);
    assert_eq!(offers(&view)[1].step, None);
}
