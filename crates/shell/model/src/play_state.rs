//! What a match on screen is waiting for, and how fast it is shown.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayState {
    pub status: PlayStatus,
    pub speed: Speed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PlayStatus {
    #[default]
    Showing,
    /// An event stays on screen until the player goes on.
    Held,
    AwaitingMove,
    Finished,
    /// Another tab has taken the match over.
    Superseded,
    /// The player has left it.
    Closed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    #[default]
    Paced,
    /// Events are shown, but without their waits.
    Hurrying,
    /// Events land unshown.
    Skipping,
}

impl PlayState {
    pub const fn is_live(self) -> bool {
        matches!(self.status, PlayStatus::Showing | PlayStatus::Held | PlayStatus::AwaitingMove)
    }

    /// A match that has ended, in whatever way, can only be left. Waiting for the player ends any
    /// hurry.
    pub const fn with_status(self, status: PlayStatus) -> Self {
        match status {
            PlayStatus::Closed => Self { status, ..self },
            _ if !self.is_live() => self,
            PlayStatus::Held | PlayStatus::AwaitingMove => Self { status, speed: Speed::Paced },
            PlayStatus::Showing | PlayStatus::Finished | PlayStatus::Superseded => {
                Self { status, ..self }
            }
        }
    }

    /// Only what is being shown at its own pace can be hurried.
    pub const fn hurried(self) -> Self {
        match (self.status, self.speed) {
            (PlayStatus::Showing, Speed::Paced) => Self { speed: Speed::Hurrying, ..self },
            _ => self,
        }
    }

    /// Skipping also goes on from a held event.
    pub const fn skipping(self) -> Self {
        let status =
            if matches!(self.status, PlayStatus::Held) { PlayStatus::Showing } else { self.status };
        Self { status, speed: Speed::Skipping }
    }

    pub const fn paced(self) -> Self {
        Self { speed: Speed::Paced, ..self }
    }
}
