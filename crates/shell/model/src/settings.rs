//! The player's settings, which both games share.

use std::str::FromStr;

use game_core::{BadOption, Options};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// From 0 to [`Settings::FULL_VOLUME`].
    pub volume: u8,
    pub muted: bool,
    pub pace: Pace,
    pub motion: Motion,
}

impl Settings {
    pub const FULL_VOLUME: u8 = 100;
}

impl Default for Settings {
    fn default() -> Self {
        Self { volume: 70, muted: false, pace: Pace::Normal, motion: Motion::System }
    }
}

impl Options for Settings {
    fn set(&mut self, name: &str, value: &str) -> Result<(), BadOption> {
        match name {
            "volume" => {
                let volume = value.parse().ok().filter(|&volume| volume <= Self::FULL_VOLUME);
                self.volume =
                    volume.ok_or_else(|| BadOption::value("volume", value, "0 to 100"))?;
            }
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
            ("pace", self.pace.id().to_owned()),
            ("motion", self.motion.id().to_owned()),
        ]
    }
}

fn sound(muted: bool) -> &'static str {
    if muted { "off" } else { "on" }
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
