use std::collections::HashSet;

use game_core::Seat;
use last_hand::{Amount, Card, Face, Players, Rules, Seen, View, hint};

use super::{VEGA, YOU, casual_matches, opening, play, witnessed};
use crate::model::note::{Prompt, Topics};
use crate::model::preview::Preview;
use crate::model::selection::Selection;
use crate::model::tips;

const IRIS: Seat = Seat::new(3);

fn preview(view: &View, card: Card) -> String {
    Preview::of(view, play(&view.hand, card)).unwrap().text.replace('\u{a0}', " ")
}

#[test]
fn only_cutthroat_lets_the_player_aim() {
    for (rules, can_aim) in [(Rules::Classic, false), (Rules::Cutthroat, true)] {
        let (view, legal) = opening(Players::Four, rules);
        let attack = Selection::default().with_slot(0);
        assert_eq!(attack.action(&view, &legal).unwrap().target(), Some(VEGA));
        assert_eq!(attack.can_aim_at(IRIS, &view, &legal), can_aim);
        assert!(!attack.can_aim_at(YOU, &view, &legal));
        assert!(!attack.with_slot(4).can_aim_at(VEGA, &view, &legal));
        assert_eq!(attack.action(&view, &[]), None);
    }
}

#[test]
fn a_hint_selects_its_move_and_is_shown_until_the_player_picks_another() {
    let (view, legal) = opening(Players::Four, Rules::Cutthroat);
    let hint = hint(&view).unwrap();
    let lead = |selection: Selection| {
        let action = selection.action(&view, &legal);
        let (prompt, preview) =
            (Prompt::of(&view, true, action), Preview::of(&view, action.unwrap()));
        let topics = Topics {
            prompt,
            hint: selection.hint,
            lesson: None,
            preview,
            tip: None,
            speech: None,
            latest: None,
        };
        topics.note(view.viewer()).unwrap().lead
    };
    let hinted = Selection::hinted(&view, hint);
    assert_eq!(hinted.action(&view, &legal), Some(hint.action));
    assert_eq!(lead(hinted), format!("Hint: {}.", hint.action.describe(view.viewer())));
    assert_eq!(lead(hinted.with_slot(1)), "");
}

#[test]
fn a_player_who_is_out_may_skip_until_the_match_is_won() {
    let (mut view, _) = opening(Players::Three, Rules::Classic);
    assert_eq!(
        [true, false].map(|is_open| Prompt::of(&view, is_open, None)),
        [Prompt::Pick, Prompt::Wait]
    );
    view.seats[YOU].alive = false;
    assert_eq!(Prompt::of(&view, false, None), Prompt::Skip);
    view.turn = None;
    assert_eq!(Prompt::of(&view, false, None), Prompt::Wait);
}

#[test]
fn a_preview_gives_the_result_or_the_range() {
    let (mut view, _) = opening(Players::Two, Rules::Classic);
    view.seats[YOU].hp = 60;
    assert_eq!(preview(&view, Card::Steal), "Drain 12 HP and heal 8. You 60 → 68. Vega 100 → 88.");
    view.seats[VEGA].hp = 22;
    assert!(preview(&view, Card::Attack).ends_with("Vega 22 → out."));
    let chaos = Preview::of(&view, play(&view.hand, Card::Chaos)).unwrap();
    assert_eq!(*chaos.hp, [None, Some(Amount { low: 0, high: 12 })]);
}

#[test]
fn a_preview_says_what_either_face_down_card_would_do() {
    let (mut view, _) = opening(Players::Three, Rules::Cutthroat);
    view.seats[VEGA].set = Some(Face::Down);
    assert_eq!(
        preview(&view, Card::Attack),
        "If it’s a TRAP: you 72, Vega 78. If it’s a REFLECT: you 84, Vega 94."
    );
}

#[test]
fn a_preview_explains_what_would_look_like_a_bug() {
    let (mut view, _) = opening(Players::Two, Rules::Classic);
    assert!(preview(&view, Card::Trap).contains("the only way to be rid of it"));
    (view.seats[YOU].set, view.seats[YOU].shield) = (Some(Face::Up(Card::Trap)), 20);
    assert!(preview(&view, Card::Trap).contains("for free"));
    assert_eq!(preview(&view, Card::Defense), "Shields don’t stack: yours stays at 20.");
}

#[test]
fn every_tip_comes_up_and_only_under_the_rules_that_it_is_true_of() {
    let mut given = HashSet::new();
    for (seen, view) in casual_matches(5).flat_map(|played| witnessed(&played)) {
        if let Seen::Turn { seat: YOU, .. } = seen {
            given.extend(tips::that_matter(&view).into_iter().map(|tip| (view.rules.id(), tip.id)));
        }
    }
    let mut given: Vec<_> =
        given.iter().map(|(rules, id)| id.replace("last-hand", rules)).collect();
    given.sort();
    assert_eq!(
        given.join(" "),
        "classic/classic-reflect classic/classic-trap classic/shield classic/spare-trap \
         cutthroat/aiming cutthroat/face-down cutthroat/habit cutthroat/shield cutthroat/sudden-death"
    );
}
