//! The bass: the score's own rhythms, or a walk.

use super::sheet::{Sheet, Span};
use crate::chord::at_or_above;
use crate::mood::Lineup::{Driving, Full, Thin, Trio};
use crate::note::Instrument::Bass;
use crate::note::Pitch;

/// The notes that it aims for lie between F sharp and a B that is clear of the piano.
const LOWEST: Pitch = 30;
const HIGHEST: Pitch = 47;

pub(super) fn play(sheet: &mut Sheet, last: &mut Pitch) {
    let before = *last;
    *last = stroll(sheet, before);
    if sheet.score.walks {
        *last = walk(sheet, before);
    }
}

/// The root at each change, and mostly the fifth between. Gives the last note.
fn stroll(sheet: &mut Sheet, mut pitch: Pitch) -> Pitch {
    let score = sheet.score;
    for span in sheet.accompaniment(&score.bass) {
        let chord = score.chord(span.step);
        let other = sheet.pick(&[chord.fifth(), chord.fifth(), chord.third(), chord.root]);
        pitch = near(pitch, if sheet.is_change(span.step) { chord.root } else { other });
        let force = if span.length > 1 { 0.75 } else { 0.5 };
        sheet.write(Bass, span, pitch, force).lineups =
            Thin..=if score.walks { Trio } else { Full };
    }
    pitch
}

/// A note on each beat: the root at a change, then the chord, then a way into the next root.
fn walk(sheet: &mut Sheet, mut pitch: Pitch) -> Pitch {
    let score = sheet.score;
    for step in sheet.steps().filter(|step| step % 2 == 0) {
        let (chord, before) = (score.chord(step), pitch);
        if sheet.is_change(step) {
            pitch = near(before, chord.root);
        } else if sheet.is_change(step + 2) {
            let next = score.chord(step + 2);
            let goal = near(before, next.root);
            let side = if before > goal { 1 } else { -1 };
            pitch = sheet.pick(&[goal + side, goal - 1, near(before, chord.fifth())]);
            if pitch == before || pitch == goal {
                pitch = goal - side;
            }
        } else {
            let [third, fifth] = [chord.third(), chord.fifth()].map(|it| near(before, it));
            let passing = if chord.admits(before + 2) { before + 2 } else { third };
            pitch = sheet.pick(&[third, fifth, passing]);
            if pitch == before {
                pitch = if before == third { fifth } else { third };
            }
        }
        let skips = sheet.chance.happens(0.08);
        let span = Span { step, length: if skips { 1 } else { 2 } };
        sheet.write(Bass, span, pitch, 0.7).lineups = Driving..=Full;
        if skips {
            sheet.write(Bass, Span { step: step + 1, ..span }, pitch, 0.45).lineups =
                Driving..=Full;
        }
    }
    pitch
}

/// The octave of `pitch` that is nearest to `before`, within the range.
fn near(before: Pitch, pitch: Pitch) -> Pitch {
    at_or_above((before - 5).clamp(LOWEST, HIGHEST - 11), pitch)
}
