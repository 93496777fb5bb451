//! How an event is staged: a list of beats, which the table plays in order.

use game_core::{BySeat, Seat};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beat {
    /// The event takes effect on screen, and is announced.
    Land,
    /// Until the player goes on.
    Hold,
    /// For so many milliseconds at the normal pace.
    Pause(u32),
    Sound(Cue),
    /// This seat's voice, and time to read what has just landed, if it had words.
    Speak(Seat),
    Show(Showing),
    /// Drops what the player had picked.
    Deselect,
}

impl Beat {
    /// Every night takes this long, whoever acts in it and whatever they do.
    pub const NIGHT: Self = Self::Pause(1500);

    /// Turns the ballots over one by one, lets the seat that goes sweat, and lands the verdict.
    pub fn count(Ballots { cast, out }: Ballots) -> Vec<Self> {
        let mut beats = vec![Self::Deselect];
        let mut turned = Ballots { cast: cast.map(|_, _| None), out: None };
        for (seat, ballot) in cast.entries().filter(|(_, ballot)| ballot.is_some()) {
            turned.cast[seat] = ballot;
            let show = Self::Show(Showing::Count(turned));
            beats.extend([show, Self::Sound(Cue::Chip), Self::Pause(230)]);
        }
        beats.push(Self::Pause(650));
        if out.is_some() {
            let show = Self::Show(Showing::Count(Ballots { cast, out }));
            beats.extend([show, Self::Sound(Cue::Heartbeat), Self::Pause(1100)]);
        }
        beats.extend([Self::Land, Self::Sound(if out.is_some() { Cue::Death } else { Cue::Tie })]);
        beats
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A card to each of so many seats.
    Deal(usize),
    Nightfall,
    Whisper,
    Death,
    Save,
    Flip,
    Gavel,
    Chip,
    Heartbeat,
    Tie,
    End {
        has_won: bool,
    },
}

/// The part of an event that is on screen before the next can come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Showing {
    #[default]
    Nothing,
    /// The table is talking, and may be cut short.
    Talk,
    /// The ballots turned over so far. Once it names a seat as out, that seat waits for its fate.
    Count(Ballots),
    /// At the end, one of the Mafia.
    Unmasking { seat: Seat, is_turned: bool },
}

impl Showing {
    /// Whether the table is waiting for a card to turn.
    pub fn is_suspense(self) -> bool {
        matches!(self, Self::Count(_) | Self::Unmasking { is_turned: false, .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ballots {
    pub cast: BySeat<Option<Seat>>,
    pub out: Option<Seat>,
}
