//! The bar that is being written.

use std::ops::{Range, RangeInclusive};

use game_core::Chance;

use crate::mood::Lineup;
use crate::note::{Instrument, Pitch};
use crate::score::{Rhythm, Score};

/// When a note sounds, in steps from the top of the piece.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    pub(crate) step: usize,
    pub(crate) length: usize,
}

impl Span {
    pub(super) fn overlaps(self, other: Self) -> bool {
        self.step < other.step + other.length && other.step < self.step + self.length
    }
}

pub(crate) struct Written {
    pub(crate) instrument: Instrument,
    pub(crate) span: Span,
    pub(crate) pitch: Pitch,
    pub(crate) force: f32,
    /// The seconds by which it is late on purpose, as in a rolled chord.
    pub(crate) lag: f32,
    /// Those that play it.
    pub(crate) lineups: RangeInclusive<Lineup>,
}

pub(super) struct Sheet<'a> {
    pub(super) score: &'a Score,
    pub(super) start: usize,
    pub(super) chance: &'a mut Chance,
    pub(super) notes: Vec<Written>,
}

impl Sheet<'_> {
    pub(super) fn steps(&self) -> Range<usize> {
        self.start..self.start + self.score.bar()
    }

    /// Writes a note for every lineup, which the caller may narrow.
    pub(super) fn write(
        &mut self,
        instrument: Instrument,
        span: Span,
        pitch: Pitch,
        force: f32,
    ) -> &mut Written {
        let (place, lineups) = (self.notes.len(), Lineup::Thin..=Lineup::Full);
        self.notes.push(Written { instrument, span, pitch, force, lag: 0.0, lineups });
        &mut self.notes[place]
    }

    pub(super) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.chance.below(choices.len() as u32) as usize]
    }

    /// Whether a chord or the bar begins at `step`.
    pub(super) fn is_change(&self, step: usize) -> bool {
        step.is_multiple_of(self.score.bar())
            || self.score.chord(step) != self.score.chord(step - 1)
    }

    /// The notes of a rhythm in this bar.
    pub(super) fn spans(&self, rhythm: &[u8]) -> Vec<Span> {
        let mut spans: Vec<Span> = Vec::new();
        for (step, letter) in self.steps().zip(rhythm) {
            match (letter, spans.last_mut()) {
                (b'x', _) => spans.push(Span { step, length: 1 }),
                (b'-', Some(held)) => held.length += 1,
                _ => {}
            }
        }
        spans
    }

    /// One of `rhythms`, with a strike added at any change of chord that it would miss.
    pub(super) fn accompaniment(&mut self, rhythms: &[Rhythm]) -> Vec<Span> {
        let mut rhythm = self.pick(rhythms).to_vec();
        for place in 1..rhythm.len() {
            let is_met = matches!(rhythm[place - 1..], [b'x', b'-', ..] | [_, b'.', b'x', ..]);
            if self.is_change(self.start + place) && !is_met {
                rhythm[place] = b'x';
            }
        }
        self.spans(&rhythm)
    }
}
