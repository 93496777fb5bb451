//! A report in words: as it is told, on a slip, and when it is true.

use club::{Blanks, Viewer, sentence};
use game_core::Seat;

use super::script::{on_a_slip, parts, say};
use crate::Report;

impl Report {
    /// As `teller` says it at the table: "Gray read as Mafia."
    pub fn sentence(self, teller: Seat, viewer: Viewer) -> String {
        sentence(&self.clause(teller, viewer.spoken_by(teller)))
    }

    /// What it asserts, to stand inside a sentence: "Drew visited Gray".
    pub fn clause(self, teller: Seat, viewer: Viewer) -> String {
        self.blanks(teller, viewer).clause(parts(self.topic()).0)
    }

    /// Exactly when it is true, as a sentence. How a seat reads is for the rules to say.
    pub fn true_when(self, teller: Seat, viewer: Viewer) -> String {
        let (plainly, exactly) = parts(self.topic());
        let condition = if exactly.is_empty() { plainly } else { exactly };
        format!("True exactly when {}.", self.blanks(teller, viewer).clause(condition))
    }

    /// For a slip beside its teller: "Guarded Gray".
    pub fn short(self, teller: Seat, viewer: Viewer) -> String {
        let blanks = self.blanks(teller, viewer).with("any", viewer.subjects(self.about(), "or"));
        let names_you = self.about().iter().any(|seat| viewer.is_at(seat));
        match self {
            Self::Witnessed { .. } if names_you => say(&blanks, "one-of"),
            _ => blanks.fill(on_a_slip(self.topic())),
        }
    }

    fn topic(self) -> &'static str {
        match self {
            Self::Checked { .. } => "checked",
            Self::Guarded { .. } => "guarded",
            Self::Compared { same: true, .. } => "same",
            Self::Compared { same: false, .. } => "different",
            Self::Counted { mafia, .. } => {
                ["neither", "just-one", "both"][usize::from(mafia.min(2))]
            }
            Self::Witnessed { .. } => "witnessed",
            Self::Vouched { .. } => "vouched",
            Self::Examined { .. } => "examined",
            Self::Watched { visitors, .. } if visitors.is_empty() => "unvisited",
            Self::Watched { .. } => "watched",
            Self::Followed { to: Some(_), .. } => "followed",
            Self::Followed { to: None, .. } => "home",
            Self::Shot { hit: true, .. } => "hit",
            Self::Shot { hit: false, .. } => "missed",
            Self::Waited => "waited",
            Self::Blocked => "blocked",
        }
    }

    pub(super) fn blanks(self, teller: Seat, viewer: Viewer) -> Blanks {
        let about = self.about();
        let blanks = (viewer.about(teller).other(about.first()))
            .with("who", viewer.subjects(about, "and"))
            .with("whom", viewer.objects(about, "and"));
        match self {
            Self::Checked { reads: side, .. } | Self::Examined { side, .. } => {
                blanks.with("side", side.name())
            }
            Self::Counted { .. } => blanks.with("nor", viewer.subjects(about, "nor")),
            Self::Watched { visitors, .. } => blanks
                .with("visitors", viewer.subjects(visitors, "and"))
                .with("all", viewer.subjects(visitors.with(teller), "and")),
            Self::Followed { to: Some(to), .. } => blanks.with("to", viewer.object(to)),
            _ => blanks,
        }
    }
}
