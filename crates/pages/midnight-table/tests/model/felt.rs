use club::Character;
use game_core::{BySeat, Seat};
use mafia_table::display::{Feature, Tally};
use mafia_table::model::{Ballots, Showing};
use midnight_page::model::felt::{feature, threads};
use midnight_page::model::review::{Step, suspicions};
use midnight_page::model::screen::{fallen, open_vote};
use midnight_page::model::{Screen, seats};
use midnight_table::{LineKind, Mood, Phase, Review, Role};

use crate::player::{Player, tables};

#[test]
fn a_six_way_tie_has_six_rows_and_no_leader() {
    let tally = Tally::new(&BySeat::from_fn(6, |seat| Some(Seat::new((seat.index() + 1) % 6))));
    assert_eq!((tally.rows.len(), tally.leader()), (6, None));
}

#[test]
fn the_verdict_counts_every_ballot() {
    for player in tables(60).filter_map(|it| it.until(|it| it.view.phase == Phase::Results)) {
        let cast = player.view.history.votes()[0].ballots.seats_where(|it| it.is_some());
        let rows = player.prompt().tally.unwrap().rows;
        assert_eq!(rows.iter().map(|row| row.voters.len()).sum::<usize>(), cast.len());
    }
}

#[test]
fn arrows_hints_and_counts_agree_with_what_was_declared() {
    for player in tables(40).filter_map(|it| it.until(Player::may_speak)) {
        let (leanings, faces) = (player.view.history.leanings(), seats::faces(&player.screen()));
        for face in faces.into_iter().filter(|face| !face.is_out) {
            assert_eq!(face.hint.verb.is_some(), leanings.of(face.seat).is_some());
            let against = leanings.against(face.seat);
            assert_eq!(face.voices, against.len());
            let arrows = threads(&player.screen());
            let has_arrow =
                |from: Seat| arrows.iter().any(|it| (it.from, it.to) == (from, face.seat));
            assert!(against.iter().all(has_arrow));
        }
    }
}

#[test]
fn a_mafia_is_unmasked_with_last_words_but_not_before_the_card_turns() {
    let unmasks = |it: &Player| {
        let out = fallen(&it.screen()).filter(|&seat| seat != Seat::PLAYER);
        out.is_some_and(|seat| it.view.roles[seat] == Some(Role::Mafia))
    };
    let table = tables(99).position(|it| it.until(unmasks).is_some()).unwrap();
    let mut player = tables(99).nth(table).unwrap();
    let mut before = player.view.clone();
    while !unmasks(&player) {
        before = player.view.clone();
        player.step();
    }
    let Feature::Unmasking(reveal) = feature(&player.screen()) else { panic!("no unmasking") };
    let last_words = player.transcript.lines.iter().rfind(|line| line.kind == LineKind::LastWords);
    assert_eq!(reveal.role, Some(Role::Mafia.into()));
    assert_eq!(reveal.last_words, Some(last_words.unwrap().to_string()));
    assert_eq!(seats::faces(&player.screen())[reveal.who.index()].mood, Mood::Unmasked);

    let vote = open_vote(&player.screen()).unwrap();
    let showing = Showing::Count(Ballots { cast: vote.ballots, out: vote.out });
    let waiting = Screen { view: &before, showing, ..player.screen() };
    let Feature::Unmasking(reveal) = feature(&waiting) else { panic!("no suspense") };
    assert_eq!((reveal.role, reveal.last_words), (None, None));
    assert_eq!(seats::faces(&waiting)[reveal.who.index()].mood, Mood::Worried);
}

#[test]
fn a_tap_at_the_deal_introduces_a_character() {
    let (mut player, seat) = (tables(1).next().unwrap(), Seat::new(3));
    player.tap(seat);
    assert!(
        matches!(feature(&player.screen()), Feature::Speaker(it) if it.words == Character::Casey.introduction())
    );
    player.tap(seat);
    assert_eq!(feature(&player.screen()), Feature::Dealt);
}

#[test]
fn review_makes_up_no_suspicions_for_the_player() {
    let mut player = tables(9).find_map(|it| it.until(Player::may_speak)).unwrap();
    player.step();
    let grid = suspicions(&Review::new(&player.played), 0);
    assert!(grid.columns.contains(Seat::PLAYER));
    assert_eq!(grid.rows.len(), grid.columns.len() - 1);
    assert!(grid.rows.iter().all(|(seat, _)| *seat != Seat::PLAYER));
}

#[test]
fn the_stepper_keeps_one_row_however_long_the_match() {
    for steps in [3, 13, 242] {
        for index in 0..steps {
            let shown = Step::within_reach(index, steps);
            assert!(shown.contains(&index));
            assert_eq!(shown.len(), steps.min(13));
        }
    }
}
