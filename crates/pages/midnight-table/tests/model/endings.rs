use std::collections::HashSet;

use game_core::Seat;
use midnight_page::model::ending::{fate, turning_point};
use midnight_table::{LineKind, Phase, Role, Side};

use crate::player::{Player, tables};

#[test]
fn the_player_watched_the_rest_only_if_there_was_a_rest() {
    let mut fates = HashSet::new();
    for player in tables(200).filter_map(|it| it.until(Player::is_over)) {
        let is_outcome =
            |kind| matches!(kind, LineKind::Death(_) | LineKind::Save | LineKind::Verdict(_));
        let last = player.transcript.lines.iter().rfind(|line| is_outcome(line.kind)).unwrap();
        let expected = if player.view.is_alive() {
            "You survived."
        } else if last.about.first() == Some(Seat::PLAYER) {
            "and that ended the match."
        } else {
            "but watched the rest play out."
        };
        assert!(fate(&player.view, true).ends_with(expected), "{}", fate(&player.view, true));
        fates.insert(expected);
    }
    assert_eq!(fates.len(), 3);
}

#[test]
fn a_lie_that_loses_by_one_vote_is_the_turning_point() {
    let mut close_calls = 0;
    for player in tables(600).filter(|it| it.view.role == Role::Mafia) {
        let Some(mut player) = player.until(Player::may_speak) else { continue };
        for label in ["Claim", "Say it"] {
            player.press(label);
        }
        let view = player.until(Player::is_over).unwrap().view;
        let own = view.history.votes().iter().find(|vote| vote.out == Some(Seat::PLAYER));
        let is_close = own.is_some_and(|vote| {
            let drawn = |seat| vote.voters_for(seat).len();
            view.history.seats().iter().any(|seat| drawn(seat) + 1 == drawn(Seat::PLAYER))
        });
        let is_the_story = is_close && view.winner == Some(Side::Town);
        assert_eq!(turning_point(&view).starts_with("Your lie fell one vote short"), is_the_story);
        close_calls += usize::from(is_the_story);
    }
    assert!(close_calls > 0);
}

#[test]
fn the_table_is_said_never_to_have_agreed_only_if_it_never_did() {
    for player in tables(200).filter_map(|it| it.until(|it| it.view.phase == Phase::Over)) {
        let (history, story) = (&player.view.history, turning_point(&player.view));
        let agreed = history.votes().iter().any(|vote| vote.out.is_some());
        assert!(!(agreed && story.contains("never agreed")), "{story}");
        assert!(!story.contains('{'), "{story}");
    }
}
