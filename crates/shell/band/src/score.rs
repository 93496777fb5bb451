//! A lead sheet, and its notation: see `docs/sound.md`. Time is counted in steps of an eighth note.

use crate::chord::{Chord, read_letter};
use crate::mood::Lineup;
use crate::note::Pitch;

#[derive(Debug, Default)]
pub struct Score {
    /// In beats a minute.
    pub(crate) tempo: usize,
    pub beats: usize,
    /// The percentage of a beat that its first eighth takes.
    pub(crate) swing: usize,
    /// A percentage, which brings the pieces to one loudness.
    pub(crate) level: usize,
    /// The key of the last cadence, which is that of the table's closing effect.
    pub(crate) close: Pitch,
    pub(crate) piano: Vec<Rhythm>,
    pub(crate) bass: Vec<Rhythm>,
    pub(crate) brushes: Vec<Rhythm>,
    pub(crate) walks: bool,
    pub(crate) choruses: Vec<Chorus>,
    steps: Vec<Step>,
}

/// A bar, with a letter for each step: `x` strikes, `-` holds and `.` rests.
pub(crate) type Rhythm = &'static [u8];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Chorus {
    pub(crate) lineup: Lineup,
    pub(crate) is_solo: bool,
}

#[derive(Clone, Copy, Debug)]
struct Step {
    section: &'static str,
    chord: Chord,
    tune: Tune,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tune {
    Strike(Pitch),
    Hold,
    Rest,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: expected {expected}")]
pub struct BadScore {
    pub line: usize,
    pub expected: &'static str,
}

type Reading<T = ()> = Result<T, &'static str>;

impl Score {
    pub fn read(text: &'static str) -> Result<Self, BadScore> {
        let mut reader = Reader::default();
        let mut line = 0;
        for text in text.split('\n') {
            line += 1;
            let words: Vec<_> = text.split_ascii_whitespace().collect();
            reader.line(&words).map_err(|expected| BadScore { line, expected })?;
        }
        reader.finish().map_err(|expected| BadScore { line, expected })
    }

    /// The steps of one chorus.
    pub fn length(&self) -> usize {
        self.steps.len()
    }

    pub(crate) fn bar(&self) -> usize {
        self.beats * 2
    }

    pub fn beat_seconds(&self) -> f32 {
        60.0 / self.tempo as f32
    }

    /// The seconds from the start of a beat to so many steps later.
    pub(crate) fn seconds_to(&self, steps: usize) -> f32 {
        (steps / 2 * 100 + steps % 2 * self.swing) as f32 / 100.0 * self.beat_seconds()
    }

    pub(crate) fn chorus(&self, step: usize) -> Chorus {
        self.choruses[step / self.length() % self.choruses.len()]
    }

    pub fn chord(&self, step: usize) -> Chord {
        self.step(step).chord
    }

    /// The chord that a note belongs to. Off the beat, one that is held leans on the next.
    pub fn chord_under(&self, step: usize, length: usize) -> Chord {
        self.chord(if length > 1 { step.next_multiple_of(2) } else { step })
    }

    /// The pitch and length of the tune's note that begins at `step`.
    pub fn tune(&self, step: usize) -> Option<(Pitch, usize)> {
        let Tune::Strike(pitch) = self.step(step).tune else { return None };
        Some((pitch, (1..).find(|later| self.step(step + later).tune != Tune::Hold)?))
    }

    pub(crate) fn rests(&self, step: usize) -> bool {
        self.step(step).tune == Tune::Rest
    }

    fn step(&self, step: usize) -> Step {
        self.steps[step % self.length()]
    }
}

#[derive(Default)]
struct Reader {
    score: Score,
    section: &'static str,
    /// Every section once, until the form puts them in order.
    written: Vec<Step>,
}

impl Reader {
    fn line(&mut self, words: &[&'static str]) -> Reading {
        if let Some(bar_line) = words.iter().position(|&word| word == "|") {
            return self.bar(&words[..bar_line], &words[bar_line + 1..]);
        }
        let score = &mut self.score;
        match *words {
            [] | ["#", ..] => {}
            [section] if section.starts_with('[') => self.section = section,
            ["tempo", it] => score.tempo = number(it, 40, 240).ok_or("a tempo from 40 to 240")?,
            ["beats", it] if score.beats == 0 => {
                score.beats = number(it, 3, 4).ok_or("3 or 4 beats")?;
            }
            ["swing", it] => score.swing = number(it, 50, 75).ok_or("a swing from 50 to 75")?,
            ["level", it] => score.level = number(it, 1, 200).ok_or("a level from 1 to 200")?,
            ["close", key] => score.close = read_letter(key).ok_or("a key such as Eb")?.0,
            ["walks", it @ ("yes" | "no")] => score.walks = it == "yes",
            ["piano", ref bars @ ..] => score.piano = rhythms(bars, score.bar())?,
            ["bass", ref bars @ ..] => score.bass = rhythms(bars, score.bar())?,
            ["brushes", ref bars @ ..] => score.brushes = rhythms(bars, score.bar())?,
            ["choruses", ref choruses @ ..] => {
                for word in choruses {
                    score.choruses.push(chorus(word).ok_or("a chorus such as trio/solo")?);
                }
            }
            ["form", ref sections @ ..] => {
                for name in sections {
                    self.append(name)?;
                }
            }
            _ => return Err("a setting, a [section] or a bar"),
        }
        Ok(())
    }

    fn bar(&mut self, chords: &[&str], notes: &[&str]) -> Reading {
        let steps = self.score.bar();
        if chords.is_empty() || !self.score.beats.is_multiple_of(chords.len()) {
            return Err("chords that share the bar's beats evenly");
        }
        let mut filled = 0;
        for word in notes {
            let (mut tune, length) = note(word).ok_or("a note such as Bb4:3")?;
            for _ in 0..length {
                let symbol = chords.get(filled * chords.len() / steps).ok_or("a shorter bar")?;
                let chord = Chord::read(symbol).ok_or("a chord such as Bbm7")?;
                self.written.push(Step { section: self.section, chord, tune });
                tune = if tune == Tune::Rest { Tune::Rest } else { Tune::Hold };
                filled += 1;
            }
        }
        if filled > 0 && filled == steps { Ok(()) } else { Err("a longer bar") }
    }

    fn append(&mut self, name: &str) -> Reading {
        let before = self.score.length();
        for &step in &self.written {
            if step.section.get(1..=name.len()) == Some(name)
                && step.section.len() == name.len() + 2
            {
                self.score.steps.push(step);
            }
        }
        if self.score.length() > before { Ok(()) } else { Err("sections that are written above") }
    }

    fn finish(self) -> Reading<Score> {
        let it = self.score;
        let needs = [
            (it.tempo, "a tempo"),
            (it.swing, "a swing"),
            (it.level, "a level"),
            (it.piano.len(), "rhythms for the piano"),
            (it.bass.len(), "rhythms for the bass"),
            (it.brushes.len(), "rhythms for the brushes"),
            (it.choruses.len(), "choruses"),
            (it.length(), "a form"),
        ];
        needs.iter().find(|need| need.0 == 0).map_or(Ok(it), |need| Err(need.1))
    }
}

fn number(word: &str, least: usize, most: usize) -> Option<usize> {
    word.parse().ok().filter(|it| (least..=most).contains(it))
}

fn rhythms(words: &[&'static str], steps: usize) -> Reading<Vec<Rhythm>> {
    let bars: Vec<_> = words.iter().map(|word| word.as_bytes()).collect();
    let is_bar = |bar: &Rhythm| bar.len() == steps && bar.iter().all(|it| b"x-.".contains(it));
    if bars.iter().all(is_bar) { Ok(bars) } else { Err("an x, a - or a . for each eighth") }
}

fn chorus(word: &str) -> Option<Chorus> {
    let (players, line) = word.split_once('/').filter(|it| matches!(it.1, "tune" | "solo"))?;
    let lineup = *Lineup::ALL.iter().find(|it| it.id() == players)?;
    Some(Chorus { lineup, is_solo: line == "solo" })
}

fn note(word: &str) -> Option<(Tune, usize)> {
    let (name, length) = word.split_once(':').unwrap_or((word, "1"));
    let tune = match name {
        "r" => Tune::Rest,
        "~" => Tune::Hold,
        _ => {
            let (letter, octave) = read_letter(name)?;
            Tune::Strike(letter + 12 * (number(octave, 3, 6)? as Pitch + 1))
        }
    };
    Some((tune, number(length, 1, 8)?))
}
