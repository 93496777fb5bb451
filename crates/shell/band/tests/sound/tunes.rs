use std::collections::HashMap;

use band::{Beat, Instrument, Leader, Mood, Note, Piece, Score};
use game_core::Seed;

fn five_minutes(mood: Mood, seed: u64) -> (Score, Vec<Beat>) {
    let score = Score::read(mood.piece.text()).unwrap();
    let mut leader = Leader::new(mood.piece, Seed(seed));
    let count = (300.0 / score.beat_seconds()) as usize;
    (score, (0..count).map(|_| leader.next_beat(mood)).collect())
}

/// Each note with the step that it is written on.
fn notes(beats: &[Beat]) -> impl Iterator<Item = (usize, &Note)> {
    beats.iter().enumerate().flat_map(|(count, beat)| {
        beat.notes.iter().map(move |note| (count * 2 + usize::from(note.is_offbeat), note))
    })
}

/// Timing and force always differ, so they are left out: the notes themselves must.
#[test]
fn no_four_bars_come_twice_in_five_minutes() {
    for (piece, seed) in Piece::ALL.into_iter().flat_map(|it| (0..5).map(move |seed| (it, seed))) {
        let plain = Mood::of(piece);
        let [duo, full] = [0, 5].map(|length| Mood { streak: Some(length), ..plain });
        for mood in [plain, duo, full, Mood { is_low_on_hp: true, ..plain }] {
            let (score, beats) = five_minutes(mood, seed);
            let mut heard = HashMap::new();
            for (beat, passage) in beats.windows(4 * score.beats).enumerate() {
                let written: Vec<_> =
                    notes(passage).map(|(step, it)| (step, it.instrument, it.pitch)).collect();
                assert_eq!(heard.insert(written, beat), None, "{mood:?}, seed {seed}, beat {beat}");
            }
        }
    }
}

#[test]
fn every_held_note_of_a_tune_fits_its_chord() {
    for piece in Piece::ALL {
        let score = Score::read(piece.text()).unwrap();
        for step in 0..score.length() {
            let Some((pitch, length @ 2..)) = score.tune(step) else { continue };
            let bar = step / (score.beats * 2) + 1;
            assert!(score.chord_under(step, length).admits(pitch), "{piece:?}, bar {bar}");
        }
    }
}

#[test]
fn all_that_is_held_fits_the_chord_and_lies_on_its_instrument() {
    for piece in Piece::ALL {
        let (score, beats) = five_minutes(Mood::of(piece), 1);
        for (step, note) in notes(&beats) {
            let range = match note.instrument {
                Instrument::Bass => 28..=55,
                Instrument::Piano => 50..=84,
                Instrument::Horn => 58..=82,
                _ => continue,
            };
            assert!(range.contains(&note.pitch), "{piece:?}, step {step}: {note:?}");
            let fits = [step, step + 1].iter().any(|&it| score.chord(it).admits(note.pitch));
            assert!(fits || note.seconds < score.beat_seconds(), "{piece:?}, {step}: {note:?}");
        }
    }
}

#[test]
fn the_bass_has_the_root_whenever_the_chord_changes() {
    for piece in Piece::ALL {
        let (score, beats) = five_minutes(Mood::of(piece), 1);
        for (count, beat) in beats.iter().enumerate().skip(1) {
            let chord = score.chord(count * 2);
            let is_root =
                |it: &Note| it.instrument == Instrument::Bass && it.pitch % 12 == chord.root;
            let is_change = chord != score.chord(count * 2 - 1);
            assert!(!is_change || beat.notes.iter().any(is_root), "{piece:?}, beat {count}");
        }
    }
}

#[test]
fn a_blues_swings_and_a_bossa_does_not() {
    for (piece, expected) in [(Piece::Casino, 0.64..0.72), (Piece::Cafe, 0.5..0.58)] {
        let (score, beats) = five_minutes(Mood::of(piece), 1);
        let late =
            notes(&beats).filter(|it| it.1.is_offbeat && it.1.instrument == Instrument::Horn);
        let places: Vec<_> = late.map(|(_, it)| it.delay / score.beat_seconds()).collect();
        assert!(places.len() > 100 && places.iter().all(|it| expected.contains(it)), "{piece:?}");
    }
}
