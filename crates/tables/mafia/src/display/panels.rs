//! What the bar, the sidebar and the ending show.

use club::{Line, Viewer};
use game_core::Seat;
use midnight_table::{Phase, Side};

use super::art::{RoleLook, Tint, icons};

/// The top bar.
#[derive(Clone, Debug, PartialEq)]
pub struct Banner {
    /// Which of the standard match's phases the screen is laid out for.
    pub phase: Phase,
    pub icon: &'static str,
    /// "Night 2"
    pub title: String,
    /// "Round 2"
    pub aside: String,
    /// How many of each side are alive.
    pub counts: Vec<(Side, String)>,
}

impl Banner {
    pub fn new(phase: Phase, round: u32, counts: Vec<(Side, String)>) -> Self {
        let (_, name, icon) = Self::words(phase);
        let title = if phase == Phase::Night { format!("{name} {round}") } else { name.into() };
        Self { phase, icon, title, aside: format!("Round {round}"), counts }
    }

    /// The phase's name for stylesheets.
    pub const fn id(&self) -> &'static str {
        Self::words(self.phase).0
    }

    const fn words(phase: Phase) -> (&'static str, &'static str, &'static str) {
        match phase {
            Phase::Reveal => ("role-reveal", "Role reveal", icons::CARD),
            Phase::Night => ("night", "Night", icons::MOON),
            Phase::Morning => ("morning", "Morning", icons::SUN),
            Phase::Discussion => ("discussion", "Discussion", icons::SPEECH),
            Phase::Voting => ("voting", "Voting", icons::CHIP),
            Phase::Results => ("results", "Results", icons::SUN),
            Phase::Over => ("game-over", "Game over", icons::CARD),
        }
    }
}

/// The top of the action panel.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Heading {
    pub face: Option<Seat>,
    pub eyebrow: String,
    pub title: String,
    /// The title's second line.
    pub outcome: Option<(String, Option<Tint>)>,
    pub detail: String,
}

/// What only the player learned in the night.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub emblem: RoleLook,
    pub tint: Tint,
    pub text: String,
}

/// The ways to put a move, as radios. The selection's `option` is the place of the chosen one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ways {
    pub label: &'static str,
    /// Each one's words, and a note under them.
    pub rows: Vec<(String, String)>,
    /// They are short enough to stand side by side.
    pub is_grid: bool,
}

/// A row of what only the player knows, under their role.
#[derive(Clone, Debug, PartialEq)]
pub struct Secret {
    pub term: &'static str,
    pub text: String,
    pub tint: Option<Tint>,
}

/// A line of the log.
#[derive(Clone, Debug, PartialEq)]
pub struct LogEntry {
    /// Whose face stands beside it. The narrator has the icon instead.
    pub speaker: Option<Seat>,
    pub icon: &'static str,
    /// In bold: the speaker's name or the headline.
    pub lead: String,
    pub text: String,
    pub when: String,
}

impl LogEntry {
    pub fn new<Kind>(line: &Line<Kind>, viewer: Viewer, icon: &'static str) -> Self {
        let (lead, text) = match line.speaker {
            Some(seat) => (viewer.name(seat).to_owned(), format!("“{line}”")),
            None => (line.headline.clone(), line.detail.clone()),
        };
        let when = line.when.map(|when| when.to_string()).unwrap_or_default();
        Self { speaker: line.speaker, icon, lead, text, when }
    }

    /// For the line that lists who voted for whom.
    pub fn ballots<Kind>(line: &Line<Kind>, viewer: Viewer) -> Self {
        let (lead, text) = ("Ballots:".to_owned(), line.to_string());
        Self { lead, text, ..Self::new(line, viewer, icons::CHIP) }
    }
}

/// What the victory modal says.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub winner: Side,
    /// Why that side has won.
    pub reason: String,
    /// The player's.
    pub role: RoleLook,
    /// "You survived."
    pub fate: String,
    /// The match's turning point, in a sentence.
    pub postscript: String,
    pub seats: Vec<Unmasked>,
}

/// A seat in the ending's row of roles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unmasked {
    pub seat: Seat,
    pub role: RoleLook,
    pub is_out: bool,
}
