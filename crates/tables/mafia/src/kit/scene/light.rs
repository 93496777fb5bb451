//! The light of each phase, and the fade from one to the next.

/// How the room is lit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Light {
    Lamp,
    /// The lamp is out, and moonlight falls through the blinds.
    Moon,
    /// The blinds fade into lamplight.
    Dawn,
    /// The ring dims, so that the votes stand out.
    Verdict,
    /// A Mafia has just shown their face.
    Unmasking,
    TownWon,
    MafiaWon,
}

impl Light {
    /// The name that the stylesheet knows it by.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Lamp => "lamp",
            Self::Moon => "moon",
            Self::Dawn => "dawn",
            Self::Verdict => "verdict",
            Self::Unmasking => "unmasking",
            Self::TownWon => "town-won",
            Self::MafiaWon => "mafia-won",
        }
    }

    fn lighting(self) -> Lighting {
        let (lamp, window) = match self {
            Self::Lamp => ([1.03, 0.97, 0.85, 1.0], [0.0; 4]),
            Self::Moon => ([0.0, 0.0, 0.0, 1.0], [0.46, 0.53, 0.64, 1.0]),
            Self::Dawn => ([0.8, 0.74, 0.66, 0.9], [0.36, 0.27, 0.17, 0.1]),
            Self::Verdict => ([1.03, 0.94, 0.8, 0.7], [0.0; 4]),
            Self::Unmasking => ([1.1, 0.58, 0.54, 0.3], [0.0; 4]),
            Self::TownWon => ([1.3, 1.12, 0.76, 1.0], [0.0; 4]),
            Self::MafiaWon => ([1.35, 0.5, 0.5, 0.7], [0.0; 4]),
        };
        Lighting { lamp, window }
    }
}

/// The uniforms of `light.frag`.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Lighting {
    pub(super) lamp: [f32; 4],
    pub(super) window: [f32; 4],
}

/// Follows the clock, so a slow machine shows fewer frames of it and takes no longer.
#[derive(Clone, Copy)]
pub(super) struct Fade {
    from: Lighting,
    to: Lighting,
    began: f64,
}

impl Fade {
    const MILLISECONDS: f64 = 1200.0;

    pub(super) fn settled(light: Light) -> Self {
        Self { from: light.lighting(), to: light.lighting(), began: f64::NEG_INFINITY }
    }

    /// Turns toward `light` from wherever this fade has got.
    pub(super) fn toward(self, light: Light, now: f64) -> Self {
        Self { from: self.at(now), to: light.lighting(), began: now }
    }

    pub(super) fn is_over(&self, now: f64) -> bool {
        now >= self.began + Self::MILLISECONDS
    }

    pub(super) fn at(&self, now: f64) -> Lighting {
        let left = (1.0 - (now - self.began) / Self::MILLISECONDS).clamp(0.0, 1.0) as f32;
        let blend = |from: [f32; 4], to: [f32; 4]| {
            std::array::from_fn(|i| to[i] + (from[i] - to[i]) * left * left)
        };
        Lighting {
            lamp: blend(self.from.lamp, self.to.lamp),
            window: blend(self.from.window, self.to.window),
        }
    }
}
