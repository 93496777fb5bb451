//! The player's settings, which both games share.

use std::str::FromStr;

use game_core::{BadOption, Options};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// From 0 to [`Settings::FULL_VOLUME`].
    pub volume: u8,
    pub muted: bool,
    pub music: Music,
    /// On the same scale as `volume`, which it is heard through.
    pub music_volume: u8,
    pub pace: Pace,
    pub motion: Motion,
}

impl Settings {
    pub const FULL_VOLUME: u8 = 100;
    const USUAL_MUSIC_VOLUME: u8 = 50;

    /// The gain for all sound, from 0 to 1. It is squared because hearing is not linear.
    pub fn loudness(self) -> f32 {
        let fraction = f32::from(self.volume) / f32::from(Self::FULL_VOLUME);
        if self.muted { 0.0 } else { fraction * fraction }
    }

    /// The gain for the music, on a page that `has_band` of its own or on one that hasn't.
    pub fn music_loudness(self, has_band: bool) -> f32 {
        let plays = self.music == Music::Everywhere || self.music == Music::Extras && has_band;
        let share = f32::from(self.music_volume) / f32::from(Self::USUAL_MUSIC_VOLUME);
        if plays { self.loudness() * share * share } else { 0.0 }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 70,
            muted: false,
            music: Music::Extras,
            music_volume: Self::USUAL_MUSIC_VOLUME,
            pace: Pace::Normal,
            motion: Motion::System,
        }
    }
}

impl Options for Settings {
    fn set(&mut self, name: &str, value: &str) -> Result<(), BadOption> {
        match name {
            "volume" => self.volume = read_volume("volume", value)?,
            "music-volume" => self.music_volume = read_volume("music-volume", value)?,
            "music" => self.music = BadOption::choose("music", value, &Music::ALL, Music::id)?,
            "sound" => self.muted = BadOption::choose("sound", value, &[false, true], sound)?,
            "pace" => self.pace = value.parse()?,
            "motion" => self.motion = BadOption::choose("motion", value, &Motion::ALL, Motion::id)?,
            _ => return Err(BadOption::unknown(name)),
        }
        Ok(())
    }

    fn list(&self) -> Vec<(&'static str, String)> {
        vec![
            ("volume", self.volume.to_string()),
            ("sound", sound(self.muted).to_owned()),
            ("music", self.music.id().to_owned()),
            ("music-volume", self.music_volume.to_string()),
            ("pace", self.pace.id().to_owned()),
            ("motion", self.motion.id().to_owned()),
        ]
    }
}

fn read_volume(name: &'static str, value: &str) -> Result<u8, BadOption> {
    let volume = value.parse().ok().filter(|&volume| volume <= Settings::FULL_VOLUME);
    volume.ok_or_else(|| BadOption::value(name, value, "0 to 100"))
}

fn sound(muted: bool) -> &'static str {
    if muted { "off" } else { "on" }
}

/// Where the band plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Music {
    Nowhere,
    /// In the story and the added modes.
    Extras,
    Everywhere,
}

impl Music {
    pub const ALL: [Self; 3] = [Self::Nowhere, Self::Extras, Self::Everywhere];

    pub const fn id(self) -> &'static str {
        ["nowhere", "extras", "everywhere"][self as usize]
    }
}

/// How quickly events are shown. It changes the timing, never the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Relaxed,
    Normal,
    Fast,
    Instant,
}

impl Pace {
    pub const ALL: [Self; 4] = [Self::Relaxed, Self::Normal, Self::Fast, Self::Instant];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Relaxed => "relaxed",
            Self::Normal => "normal",
            Self::Fast => "fast",
            Self::Instant => "instant",
        }
    }

    /// How long something takes at this pace if it takes `ms` at the normal one.
    pub const fn scale(self, ms: u32) -> u32 {
        match self {
            Self::Relaxed => ms * 3 / 2,
            Self::Normal => ms,
            Self::Fast => ms / 2,
            Self::Instant => 0,
        }
    }
}

impl FromStr for Pace {
    type Err = BadOption;

    fn from_str(text: &str) -> Result<Self, BadOption> {
        BadOption::choose("pace", text, &Self::ALL, Self::id)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// Reduced if the system asks for that.
    System,
    Full,
    Reduced,
}

impl Motion {
    pub const ALL: [Self; 3] = [Self::System, Self::Full, Self::Reduced];

    pub const fn id(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Full => "full",
            Self::Reduced => "reduced",
        }
    }
}
