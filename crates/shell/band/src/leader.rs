//! Calls the tune, counts the beats, and brings players in and out as the mood changes.

use game_core::{Chance, Seed};

use crate::mood::{Lineup, Mood, Piece};
use crate::note::{Instrument, Note};
use crate::parts::{Players, Written, cadence};
use crate::score::Score;

/// The least time for which the band holds its breath.
const BREATH_SECONDS: f32 = 1.3;
const SECONDS_BETWEEN_PIECES: f32 = 0.4;

pub struct Beat {
    pub notes: Vec<Note>,
    pub seconds: f32,
    /// Whether all that is still sounding is damped on this beat.
    pub cuts_off: bool,
}

pub struct Leader {
    chance: Chance,
    piece: Piece,
    score: Score,
    /// How far each piece has got, in steps, so that one that returns doesn't start over.
    places: [usize; Piece::ALL.len()],
    players: Players,
    lineup: Lineup,
    bar: Vec<Written>,
    /// The steps since the last cadence began.
    ending: Option<usize>,
    /// The seconds of held breath that are left.
    breath: f32,
}

impl Leader {
    pub fn new(piece: Piece, seed: Seed) -> Self {
        Self {
            chance: Chance::new(seed),
            piece,
            score: score_of(piece),
            places: [0; Piece::ALL.len()],
            players: Players::new(),
            lineup: Lineup::Thin,
            bar: Vec::new(),
            ending: None,
            breath: 0.0,
        }
    }

    /// Stops the band from the next beat, for a moment. The count goes on.
    pub fn hold_breath(&mut self) {
        self.breath = BREATH_SECONDS;
    }

    pub fn next_beat(&mut self, mood: Mood) -> Beat {
        match (mood.has_won, self.ending) {
            (Some(has_won), _) => self.end(has_won),
            (None, None) if mood.piece == self.piece => self.go_on(mood),
            (None, _) => self.turn_to(mood.piece),
        }
    }

    fn go_on(&mut self, mood: Mood) -> Beat {
        let step = self.places[self.piece as usize];
        self.places[self.piece as usize] += 2;
        let wanted = mood.lineup().unwrap_or(self.score.chorus(step).lineup);
        // A player comes in on any beat, but sees the bar out before leaving.
        if step.is_multiple_of(self.score.bar()) {
            self.bar = self.players.bar(&self.score, step, &mut self.chance);
            self.lineup = wanted;
        }
        self.lineup = self.lineup.max(wanted);
        if self.breath > 0.0 {
            self.breath -= self.score.beat_seconds();
            return self.rest();
        }
        self.play(step)
    }

    fn end(&mut self, has_won: bool) -> Beat {
        let step = self.ending.unwrap_or(0);
        self.ending = Some(step + 2);
        if step == 0 {
            self.bar = cadence(&self.score, has_won, &mut self.chance);
        }
        Beat { cuts_off: step == 0, ..self.play(step) }
    }

    /// A short rest, and then the next four-bar phrase of `piece`.
    fn turn_to(&mut self, piece: Piece) -> Beat {
        (self.piece, self.score) = (piece, score_of(piece));
        (self.ending, self.breath, self.players) = (None, 0.0, Players::new());
        let place = &mut self.places[piece as usize];
        *place = place.next_multiple_of(4 * self.score.bar());
        Beat { seconds: SECONDS_BETWEEN_PIECES, ..self.rest() }
    }

    fn rest(&self) -> Beat {
        Beat { notes: Vec::new(), seconds: self.score.beat_seconds(), cuts_off: true }
    }

    fn play(&mut self, step: usize) -> Beat {
        let mut notes = Vec::new();
        for written in &self.bar {
            if written.span.step / 2 == step / 2 && written.lineups.contains(&self.lineup) {
                notes.push(touch(written, &self.score, &mut self.chance));
            }
        }
        Beat { notes, seconds: self.score.beat_seconds(), cuts_off: false }
    }

    /// The gain that the score asks for.
    pub(crate) fn level(&self) -> f32 {
        self.score.level as f32 / 100.0
    }
}

fn score_of(piece: Piece) -> Score {
    let Ok(score) = Score::read(piece.text()) else { unreachable!("every score is tested") };
    score
}

/// Swings a note, and plays it as a person would: never quite on time, nor twice alike.
fn touch(written: &Written, score: &Score, chance: &mut Chance) -> Note {
    let Written { instrument, span, pitch, force, lag, .. } = *written;
    // The bass keeps the time, and the others sit behind it.
    let behind = match instrument {
        Instrument::Horn => 0.018,
        Instrument::Piano => 0.008,
        _ => 0.0,
    };
    let offbeat = span.step % 2;
    let start = score.seconds_to(offbeat);
    let seconds = score.seconds_to(offbeat + span.length) - start - lag;
    Note {
        instrument,
        pitch,
        is_offbeat: offbeat == 1,
        delay: start + lag + behind + 0.012 * chance.fraction(),
        seconds: (seconds * (0.93 + 0.06 * chance.fraction())).max(0.05),
        force: force * (0.92 + 0.16 * chance.fraction()),
    }
}
