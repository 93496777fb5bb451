//! The line on top: the tune, phrased anew each time, or a solo on its chords.

use super::sheet::{Sheet, Span};
use crate::mood::Lineup::{Driving, Duo, Full, Quartet};
use crate::note::Instrument::{Horn, Piano};
use crate::note::Pitch;
use crate::score::Rhythm;

/// A solo goes in pairs of bars. A waltz takes the first six steps of each rhythm.
const CALLS: [Rhythm; 8] = [
    b".xxxx-xx",
    b"x--xx-x-",
    b"..xxxxxx",
    b"x-xx.xxx",
    b".x-xx-x-",
    b"...xxxx-",
    b"x--x--xx",
    b"xxxx-.xx",
];
const ANSWERS: [Rhythm; 6] =
    [b"x-----..", b"xx---...", b"x-xx--..", b"xxx---..", b"x--x--..", b"xxxx--.."];
/// The piano's reply in a bar that the tune leaves empty.
const FILLS: [Rhythm; 3] = [b"..xxx-..", b".xxxx-x-", b"...xxxx-"];

const LOWEST: Pitch = 65;
const HIGHEST: Pitch = 79;

pub(super) type Line = Vec<(Span, Pitch)>;

pub(super) struct Lead {
    pitch: Pitch,
    /// 1 for up, or -1.
    heading: Pitch,
    /// The solo's last call, which it may make again on new chords.
    motif: Rhythm,
    /// The last note, which may still be sounding in the next bar.
    held: Option<(Span, Pitch)>,
}

impl Lead {
    pub(super) fn new() -> Self {
        Self { pitch: 70, heading: 1, motif: CALLS[0], held: None }
    }

    /// Writes the bar's line, and gives all of it that sounds there.
    pub(super) fn play(&mut self, sheet: &mut Sheet) -> Line {
        let is_solo = sheet.score.chorus(sheet.start).is_solo;
        let is_fill = !is_solo && sheet.steps().all(|step| sheet.score.rests(step));
        let mut line = if is_solo || is_fill {
            let rhythm = if is_fill { sheet.pick(&FILLS) } else { self.next_rhythm(sheet) };
            self.improvise(sheet, rhythm)
        } else {
            phrase(sheet)
        };
        for &(span, pitch) in &line {
            // A line swells as it rises, and leans on its offbeats.
            let force = 0.62 + (pitch - 70) as f32 * 0.008 + (span.step % 2) as f32 * 0.04;
            if is_fill {
                sheet.write(Piano, span, pitch, force * 0.8).lineups = Duo..=Full;
                continue;
            }
            sheet.write(Horn, span, pitch, force).lineups = Quartet..=Full;
            let is_crushed = span.length > 2 && sheet.chance.happens(0.2);
            let note = sheet.write(Piano, span, pitch, force);
            note.lineups = Duo..=Driving;
            if is_crushed {
                note.lag = 0.06;
                let grace = Span { length: 0, ..span };
                sheet.write(Piano, grace, pitch - 1, force * 0.6).lineups = Duo..=Driving;
            }
        }
        let last = line.last().copied();
        self.pitch = last.map_or(self.pitch, |(_, pitch)| pitch);
        line.extend(std::mem::replace(&mut self.held, last));
        line
    }

    fn next_rhythm(&mut self, sheet: &mut Sheet) -> Rhythm {
        if sheet.start / sheet.score.bar() % 2 == 1 {
            return sheet.pick(&ANSWERS);
        }
        if sheet.chance.happens(0.6) {
            self.motif = sheet.pick(&CALLS);
        }
        self.motif
    }

    /// Moves along the scale, and lands on the chord at strong beats and long notes.
    fn improvise(&mut self, sheet: &mut Sheet, rhythm: Rhythm) -> Line {
        let mut line = Line::new();
        for span in sheet.spans(rhythm) {
            if self.pitch >= HIGHEST - 2 {
                self.heading = -1;
            } else if self.pitch <= LOWEST + 2 {
                self.heading = 1;
            } else if sheet.chance.happens(0.25) {
                self.heading = -self.heading;
            }
            let chord = sheet.score.chord_under(span.step, span.length);
            let lands = span.length > 1 || sheet.is_change(span.step) || sheet.chance.happens(0.25);
            self.pitch += self.heading;
            while !(if lands { chord.spells(self.pitch) } else { chord.admits(self.pitch) }) {
                self.pitch += self.heading;
            }
            line.push((span, self.pitch));
        }
        line
    }
}

/// The tune. After its first eight bars, a long note may come late, or be said twice.
fn phrase(sheet: &mut Sheet) -> Line {
    let is_free = sheet.start >= 8 * sheet.score.bar();
    let mut line = Line::new();
    for step in sheet.steps() {
        let Some((pitch, length)) = sheet.score.tune(step) else { continue };
        let mut span = Span { step, length };
        let chord = sheet.score.chord(step);
        let may_move = is_free && length > 2 && step % 2 == 0;
        if may_move && sheet.chance.happens(0.3) {
            let above = [pitch + 2, pitch + 1].into_iter().find(|&it| chord.admits(it));
            if let Some(first) = sheet.pick(&[None, Some(pitch), above]) {
                line.push((Span { step, length: 1 }, first));
            }
            span = Span { step: step + 1, length: length - 1 };
        }
        line.push((span, pitch));
    }
    line
}
