//! A voice for each moment at the table. None depends on a secret.

use club::Character;
use shell::audio;
use shell::audio::effects::mafia;
pub use shell::audio::effects::mafia::{FLIP, PLACE, TIE, VICTORY, WHISPER};

use crate::model::Cue;

pub(super) fn play(cue: Cue) {
    audio::play(match cue {
        Cue::Deal(players) => return deal(players),
        Cue::Nightfall => mafia::NIGHTFALL,
        Cue::Whisper => mafia::WHISPER,
        Cue::Death => mafia::DEATH,
        Cue::Save => mafia::SAVE,
        Cue::Flip => mafia::FLIP,
        Cue::Gavel => mafia::GAVEL,
        Cue::Chip => mafia::CHIP,
        Cue::Heartbeat => mafia::HEARTBEAT,
        Cue::Tie => mafia::TIE,
        Cue::End { has_won: true } => mafia::VICTORY,
        Cue::End { has_won: false } => mafia::DEFEAT,
    });
}

/// Each one's pitch in hertz, in the order of [`Character`].
const VOICES: [f32; Character::Kepler as usize + 1] = [
    196.0, 440.0, 349.0, 392.0, 175.0, 147.0, 294.0, 123.0, 330.0, 262.0, 370.0, 110.0, 415.0,
    233.0, 98.0, 494.0, 156.0,
];

/// A few wordless syllables in the character's own voice.
pub fn murmur(who: Character) {
    audio::play(&mafia::murmur(VOICES[who as usize]));
}

/// One card to each seat.
pub fn deal(players: usize) {
    audio::play(&mafia::deal(players));
}
