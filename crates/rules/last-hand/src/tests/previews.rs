use game_core::{Game, Level};

use super::{VEGA, YOU, action, play_out, setups, table};
use crate::{Amount, Card, Effect, Event, Rules};

#[test]
fn every_move_ends_within_its_preview_and_only_chaos_has_a_range() {
    for (setup, seed) in setups().flat_map(|setup| (0..20).map(move |seed| (setup, seed))) {
        let mut game = super::deal(setup, seed).game().clone();
        for turn in &play_out(setup, seed, Level::Random).record().moves {
            let (outcomes, mut sprung) = (game.view(turn.seat).preview(turn.action), None);
            game.play(turn.seat, turn.action, &mut |_, event| {
                if let Event::Played { effect: Effect::Hit(hit), .. } = event {
                    sprung = hit.sprung.map(|sprung| sprung.card);
                }
            })
            .unwrap();
            let outcome = outcomes.iter().find(|outcome| outcome.springs == sprung).unwrap();
            for (seat, Amount { low, high }) in outcome.hp.entries() {
                assert!((low..=high).contains(&game.board.devices[seat].hp.into()));
                assert!(low == high || turn.action.card() == Some(Card::Chaos));
            }
        }
    }
}

#[test]
fn chaos_shows_its_whole_range_after_the_shield() {
    let view = table(Rules::Classic, &[100, 50]).shielded(VEGA, 20).view(YOU);
    assert_eq!(view.preview(action("chaos 1"))[0].hp[VEGA], Amount { low: 35, high: 50 });
}

#[test]
fn a_hit_on_a_face_down_card_shows_what_either_card_would_do() {
    let view = table(Rules::Cutthroat, &[20, 5]).with_set(VEGA, Card::Trap).view(YOU);
    let outcomes = view.preview(action("attack 1"));
    let told: Vec<_> =
        outcomes.iter().map(|it| (it.springs, it.hp[YOU].high, it.hp[VEGA].high)).collect();
    assert_eq!(told, [(Some(Card::Trap), 0, 5), (Some(Card::Reflect), 4, 0)]);
}
