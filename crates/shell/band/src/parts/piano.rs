//! The piano's chords.

use super::lead::Line;
use super::sheet::{Sheet, Span};
use crate::mood::Lineup::{Duo, Full};
use crate::note::Instrument::Piano;
use crate::note::Pitch;

pub(super) fn comp(sheet: &mut Sheet, hand: &mut [Pitch; 4], line: &Line) {
    let score = sheet.score;
    for span in sheet.accompaniment(&score.piano) {
        *hand = score.chord_under(span.step, span.length).voiced_after(*hand);
        let is_rolled = span.length > 3 && sheet.chance.happens(0.4);
        let force = 0.34 + 0.08 * sheet.chance.fraction();
        for (finger, &pitch) in hand.iter().enumerate() {
            // The first and third fingers have the third and the seventh, which name the chord.
            let is_guide = finger % 2 == 0;
            if line.iter().any(|&note| gets_in_way(span, pitch, note)) {
                continue;
            }
            let note = sheet.write(Piano, span, pitch, force);
            note.lag = if is_rolled { finger as f32 * 0.03 } else { 0.0 };
            if !is_guide {
                note.lineups = Duo..=Full;
            }
        }
    }
}

/// Whether a chord's note would cover a held note of the line, or grind a semitone under it.
fn gets_in_way(span: Span, pitch: Pitch, (held, above): (Span, Pitch)) -> bool {
    held.length > 1 && held.overlaps(span) && (pitch >= above || (above - pitch) % 12 == 1)
}
