//! The drummer: one brush stirs, the other taps or rides, and a foot marks the backbeat.

use super::sheet::{Sheet, Span};
use crate::mood::Lineup::{Driving, Full, Trio};
use crate::note::Instrument::{Hat, Ride, Stir, Tap};

pub(super) fn play(sheet: &mut Sheet) {
    for (beat, span) in sheet.spans(b"x-x-x-x-").into_iter().enumerate() {
        let is_backbeat = beat % 2 == 1;
        let (pitch, force) = if is_backbeat { (106, 0.7) } else { (102, 0.55) };
        sheet.write(Stir, span, pitch, force).lineups = Trio..=Full;
        if is_backbeat {
            sheet.write(Hat, span, 117, 0.6).lineups = Trio..=Full;
        }
    }
    let rhythm = sheet.pick(&sheet.score.brushes);
    for span in sheet.spans(rhythm) {
        let force = if span.step % 2 == 0 { 0.65 } else { 0.45 };
        sheet.write(Tap, span, 105, force).lineups = Driving..=Full;
    }
    for span in sheet.spans(b"x.xxx.xx") {
        let force = if span.step % 2 == 0 { 0.6 } else { 0.42 };
        sheet.write(Ride, Span { length: 3, ..span }, 119, force).lineups = Full..=Full;
    }
    // A pickup into every eighth bar.
    let end = sheet.steps().end;
    if end.is_multiple_of(8 * sheet.score.bar()) {
        sheet.write(Tap, Span { step: end - 1, length: 1 }, 101, 0.75).lineups = Trio..=Full;
    }
}
