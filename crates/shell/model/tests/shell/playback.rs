use game_core::{Bot, Game, Seat};
use last_hand::LastHand;
use midnight_table::MidnightTable;
use shell_model::{Next, PlayState, PlayStatus, Playback, Speed};

use crate::browser::{PlainSave, played};

fn dealt<G: Bot>(seed: u64) -> Playback<G, (), ()> {
    Playback::open(PlainSave { shown: 0, ..played::<G>(seed, 0) }).0
}

#[test]
fn a_reload_after_any_event_comes_back_to_the_same_screen() {
    fn check<G: Bot>() {
        let (mut playback, mut seen) = (dealt::<G>(4), Vec::new());
        loop {
            match playback.next() {
                Next::Show { event, after, .. } => {
                    seen.push(event);
                    playback.mark_shown();
                    let (reloaded, view, history) = Playback::open(playback.save.clone());
                    assert_eq!((view, &history), (after, &seen));
                    assert_eq!(reloaded.next(), playback.next());
                }
                Next::AskPlayer => playback.play(playback.legal_moves()[0]),
                Next::AskBot(seat) => playback.play_bot(seat),
                Next::Finish => break,
            }
        }
        assert!(playback.save.played.is_over());
    }
    check::<LastHand>();
    check::<MidnightTable>();
}

#[test]
fn nobody_is_asked_to_move_until_every_event_is_shown() {
    let mut playback = dealt::<LastHand>(1);
    assert!(matches!(playback.next(), Next::Show { is_last: false, .. }));
    playback.mark_shown();
    assert_eq!(playback.next(), Next::AskPlayer);

    let landed = playback.play_and_show(&[game_core::Turn {
        seat: Seat::PLAYER,
        action: playback.legal_moves()[0],
    }]);
    assert_eq!(playback.save.shown, 1 + landed.len());
    assert_eq!(playback.next(), Next::AskBot(Seat::new(1)));
}

#[test]
fn a_save_that_claims_more_events_than_it_has_opens_at_its_end() {
    let save = PlainSave { shown: usize::MAX, ..played::<LastHand>(1, u32::MAX) };
    let (playback, view, seen) = Playback::open(save.clone());
    assert_eq!((playback.next(), playback.save.shown), (Next::Finish, seen.len()));
    assert_eq!(view, save.played.game().view(Seat::PLAYER));
}

#[test]
fn a_hurry_lasts_until_the_player_is_waited_for() {
    let hurrying = PlayState::default().hurried();
    assert_eq!(hurrying.with_status(PlayStatus::Showing).speed, Speed::Hurrying);
    for status in [PlayStatus::Held, PlayStatus::AwaitingMove] {
        let waiting = hurrying.with_status(status);
        assert_eq!((waiting.speed, waiting.hurried()), (Speed::Paced, waiting));
    }
}

#[test]
fn skipping_goes_on_from_a_hold_and_is_not_slowed_by_a_tap() {
    let skipping = PlayState::default().with_status(PlayStatus::Held).skipping();
    assert_eq!(
        skipping.hurried(),
        PlayState { status: PlayStatus::Showing, speed: Speed::Skipping }
    );
}

#[test]
fn a_match_that_has_ended_can_only_be_left() {
    for status in [PlayStatus::Finished, PlayStatus::Superseded, PlayStatus::Closed] {
        let ended = PlayState::default().with_status(status);
        assert_eq!(ended.with_status(PlayStatus::AwaitingMove), ended);
        assert_eq!(ended.with_status(PlayStatus::Closed).status, PlayStatus::Closed);
    }
}
