//! Nothing but the statements tells who did it, and nobody remembers what didn't happen.

use game_core::{Game, Level, Seat, Seed};

use super::{begin, finished_table, ignore, next_move, play_until};
use crate::notebook::Notebook;
use crate::reading::remark_on;
use crate::regard::REGULARS;
use crate::{Chapter, Deed, Gift, Line, Move, Night, Rehearsal, Stage, View, Voice};

/// The player's view, with the statements blotted out.
fn without_statements(night: &Night) -> View {
    let blot = |line: &mut Line| {
        if matches!(line.gift, Some(Gift::Statement(_))) {
            (line.voice, line.text) = (Voice::Note, String::new());
        }
    };
    let mut view = View { pairs: 0, heard: Vec::new(), ..night.view(Seat::PLAYER) };
    std::sync::Arc::make_mut(&mut view.so_far).iter_mut().for_each(blot);
    if let Stage::Scene(scene) = &mut view.stage {
        blot(&mut scene.line);
    }
    view
}

fn murder(seed: Seed) -> Notebook {
    let Move::Deal(roll) = Rehearsal::of_murder(seed).finish() else { panic!("the house deals") };
    Notebook::new(seed, roll)
}

#[test]
fn two_nights_that_differ_only_in_who_did_it_look_alike_until_chapter_11() {
    for seed in 0..8 {
        let level = Level::ALL[seed as usize % 2];
        let mut played = begin(seed);
        play_until(&mut played, level, |night| night.notebook.is_some());
        let guilty = |notebook: &Notebook| notebook.culprits().map(|who| 1 << who as u32);
        let ours: u32 = guilty(played.game().notebook.as_ref().unwrap()).iter().sum();
        let mut murders = (1..20).map(|other| murder(Seed(seed).branch(other)));
        let mut twin = played.game().clone();
        twin.notebook = murders.find(|other| guilty(other).iter().sum::<u32>() != ours);

        while played.game().chapter() < Chapter::SOLUTION || played.game().table().is_none() {
            let night = played.game();
            assert_eq!(without_statements(night), without_statements(&twin));
            assert_eq!(night.table(), twin.table());
            assert_eq!(night.rehearsal(), twin.rehearsal());
            assert_eq!(night.remarks(), twin.remarks());

            let (seat, action) = next_move(&played, level).unwrap();
            let action = if night.cue().is_some() { Move::Next } else { action };
            let (mut ours, mut theirs) = (Vec::new(), Vec::new());
            played.play(seat, action, &mut |_, event| ours.push(event)).unwrap();
            twin.play(seat, action, &mut |_, event| theirs.push(event)).unwrap();
            assert_eq!(ours, theirs);
        }
    }
}

#[test]
fn nothing_but_the_last_table_tells_the_lamp_from_the_glass_before_the_confessions() {
    let mut played = begin(5);
    play_until(&mut played, Level::Expert, |night| night.memory.culprits.is_some());
    let mut twin = played.game().clone();
    twin.memory.culprits.as_mut().unwrap().reverse();
    while played.game().rehearsal().is_none() {
        assert_eq!(played.game().view(Seat::PLAYER), twin.view(Seat::PLAYER));
        let (seat, action) = next_move(&played, Level::Expert).unwrap();
        played.play(seat, action, &mut ignore).unwrap();
        twin.play(seat, action, &mut ignore).unwrap();
    }
}

#[test]
fn a_deed_is_spoken_of_only_if_a_table_of_that_chapter_has_it() {
    let mut spoken = 0;
    for seed in 0..12 {
        let (mut played, mut done) = (begin(seed), Vec::new());
        play_until(&mut played, Level::ALL[seed as usize % 2], |night| {
            let deeds = finished_table(night).into_iter().flat_map(|table| table.outcome().deeds);
            done.extend(deeds.map(|(who, deed)| (night.chapter(), who, deed)));
            false
        });
        let night = played.game();
        assert!(night.memory.regards.deeds().all(|deed| done.contains(&deed)));
        for (who, deed) in REGULARS.into_iter().flat_map(|who| Deed::ALL.map(|deed| (who, deed))) {
            let text = remark_on(who, deed).map(|entry| entry.text);
            for line in night.so_far.iter().filter(|line| Some(line.text.as_str()) == text) {
                assert!(done.contains(&(line.chapter, who, deed)), "seed {seed}: {line:?}");
                spoken += 1;
            }
        }
    }
    assert!(spoken >= 12, "only {spoken} deeds were spoken of");
}
