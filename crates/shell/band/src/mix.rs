//! The whole band, as a stream of samples.

use game_core::Seed;

use crate::instruments::Voice;
use crate::leader::Leader;
use crate::mood::{Mood, Piece};
use crate::room::Room;
use crate::signal::samples;

/// The samples of a block. It lasts 1/32 s, which a float holds exactly, so blocks join exactly.
pub const BLOCK: usize = 1000;

/// The left channel and the right.
pub type Block = [[f32; BLOCK]; 2];

/// Puts the band under the effects, at the music's usual volume.
const GAIN: f32 = 0.11;

pub struct Band {
    pub leader: Leader,
    voices: Vec<Voice>,
    room: Room,
    /// The samples from the start of the next block to the next beat.
    until_beat: usize,
    notes_played: u32,
}

impl Band {
    pub fn new(piece: Piece, seed: Seed) -> Self {
        let leader = Leader::new(piece, seed);
        Self { leader, voices: Vec::new(), room: Room::new(), until_beat: 0, notes_played: 0 }
    }

    pub fn next_block(&mut self, mood: Mood) -> Block {
        if self.until_beat < BLOCK {
            self.begin_beat(mood);
        }
        self.until_beat -= BLOCK;

        let (mut block, mut scratch) = ([[0.0; BLOCK]; 2], [0.0; BLOCK]);
        let [left, right] = &mut block;
        for voice in &mut self.voices {
            voice.add_to(left, right, &mut scratch);
        }
        self.voices.retain(|voice| !voice.is_over());
        for (left, right) in left.iter_mut().zip(right) {
            self.room.answer(left, right);
            (*left, *right) = (*left * GAIN, *right * GAIN);
        }
        block
    }

    fn begin_beat(&mut self, mood: Mood) {
        let beat = self.leader.next_beat(mood);
        if beat.cuts_off {
            self.voices.iter_mut().for_each(|voice| voice.cut_off(self.until_beat));
        }
        for note in &beat.notes {
            self.notes_played += 1;
            let level = self.leader.level();
            self.voices.push(Voice::new(note, self.until_beat, level, self.notes_played));
        }
        self.until_beat += samples(beat.seconds);
    }
}
