use std::collections::HashSet;

use band::Instrument::{Bass, Hat, Horn, Piano, Ride, Stir, Tap};
use band::{Instrument, Leader, Mood, Note, Piece};
use game_core::Seed;

fn at_the_casino() -> (Leader, Mood) {
    (Leader::new(Piece::Casino, Seed(1)), Mood::of(Piece::Casino))
}

fn listen(leader: &mut Leader, mood: Mood, beats: usize) -> Vec<Note> {
    (0..beats).flat_map(|_| leader.next_beat(mood).notes).collect()
}

fn players(notes: &[Note]) -> HashSet<Instrument> {
    notes.iter().map(|note| note.instrument).collect()
}

#[test]
fn players_join_as_a_streak_builds() {
    let (mut leader, mood) = at_the_casino();
    let joining: [&[_]; 6] = [&[Piano, Bass], &[Stir, Hat], &[Tap], &[Horn], &[Ride], &[]];
    for length in 0..joining.len() {
        let notes = listen(&mut leader, Mood { streak: Some(length), ..mood }, 8);
        assert_eq!(players(&notes), joining[..=length].concat().into_iter().collect());
    }
}

#[test]
fn a_player_comes_in_on_the_next_beat_and_leaves_at_the_bar() {
    let (mut leader, mood) = at_the_casino();
    let stirs = [0, 1, 0, 0, 0].map(|length| {
        players(&listen(&mut leader, Mood { streak: Some(length), ..mood }, 1)).contains(&Stir)
    });
    assert_eq!(stirs, [false, true, true, true, false]);
}

#[test]
fn low_hp_thins_the_band_whatever_the_streak() {
    let (mut leader, mood) = at_the_casino();
    let duo = listen(&mut leader, Mood { streak: Some(0), ..mood }, 48);
    let thin = listen(&mut leader, Mood { streak: Some(4), is_low_on_hp: true, ..mood }, 48);
    assert_eq!(players(&thin), [Piano, Bass].into());
    assert!(thin.len() * 3 < duo.len() * 2);
}

#[test]
fn a_held_breath_is_silent_from_the_next_beat_and_then_over() {
    let (mut leader, mood) = at_the_casino();
    leader.next_beat(mood);
    leader.hold_breath();
    let beats = [(); 4].map(|()| leader.next_beat(mood));
    assert_eq!(beats.map(|it| it.cuts_off && it.notes.is_empty()), [true, true, true, false]);
}

#[test]
fn an_ending_resolves_to_major_or_minor_and_stops_until_play_goes_on() {
    for (has_won, third) in [(true, 4), (false, 3)] {
        let (mut leader, mood) = at_the_casino();
        let ended = Mood { has_won: Some(has_won), ..mood };
        let [away, home] = [(); 2].map(|()| listen(&mut leader, ended, 1));
        let has = |notes: &[Note], instrument, above_c| {
            notes.iter().any(|it| it.instrument == instrument && it.pitch % 12 == above_c)
        };
        assert!(has(&away, Bass, 7) && has(&home, Bass, 0) && has(&home, Piano, third));
        assert_eq!(listen(&mut leader, ended, 20), []);
        assert_ne!(listen(&mut leader, mood, 2), []);
    }
}

#[test]
fn a_piece_that_returns_goes_on_from_its_next_phrase() {
    let (mut leader, mood) = at_the_casino();
    listen(&mut leader, mood, 6);
    listen(&mut leader, Mood::of(Piece::Host), 6);
    let notes = listen(&mut leader, mood, 2);
    // The fifth bar of a blues in F.
    assert!(notes.iter().any(|it| it.instrument == Bass && it.pitch % 12 == 10));
}
