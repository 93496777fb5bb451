//! A note, as it is played.

/// In semitones, with middle C at 60.
pub type Pitch = i32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Instrument {
    Piano,
    Bass,
    Horn,
    /// A brush circling on the snare.
    Stir,
    /// A brush dropped on it.
    Tap,
    /// The hi-hat, closed with the foot.
    Hat,
    Ride,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub instrument: Instrument,
    /// For a brush, the middle of its hiss.
    pub pitch: Pitch,
    /// Whether it is written on the second eighth of its beat.
    pub is_offbeat: bool,
    /// In seconds after the beat, with swing and touch.
    pub delay: f32,
    pub seconds: f32,
    /// From 0 to 1.
    pub force: f32,
}

impl Note {
    pub fn hz(&self) -> f32 {
        440.0 * ((self.pitch - 69) as f32 / 12.0 * std::f32::consts::LN_2).exp()
    }
}
