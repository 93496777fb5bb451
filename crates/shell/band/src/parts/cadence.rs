//! How any piece ends.

use game_core::Chance;

use super::sheet::{Sheet, Span, Written};
use crate::chord::{Chord, at_or_above};
use crate::note::Instrument::{Bass, Horn, Piano, Ride};
use crate::score::Score;

/// A beat of the dominant and then home, from step 0: major for a win, and minor for a loss.
pub(crate) fn cadence(score: &Score, has_won: bool, chance: &mut Chance) -> Vec<Written> {
    let mut sheet = Sheet { score, start: 0, chance, notes: Vec::new() };
    let key = score.close;
    let (away, home) = (Span { step: 0, length: 2 }, Span { step: 2, length: 10 });
    // The horn rises from the leading note, or sinks from the flattened sixth.
    let chords = if has_won {
        [(away, key + 7, "7", -1), (home, key, "6", 0)]
    } else {
        [(away, key + 7, "7b9", -4), (home, key, "m6", -5)]
    };
    let mut hand = [53, 57, 60, 64];
    for (span, root, quality, horn) in chords {
        let Some(chord) = Chord::on(root, quality) else { continue };
        hand = chord.voiced_after(hand);
        for (finger, &pitch) in hand.iter().enumerate() {
            sheet.write(Piano, span, pitch, 0.45).lag = finger as f32 * 0.035;
        }
        sheet.write(Bass, span, at_or_above(33, root), 0.75);
        let breath = Span { length: span.length.min(6), ..span };
        sheet.write(Horn, breath, at_or_above(67, key) + horn, 0.58);
    }
    sheet.write(Ride, home, 119, 0.6);
    sheet.notes
}
