//! A report in words: as it is told, as a line on a seat, and when it is true.

use club::{Blanks, Viewer, sentence};
use game_core::{Seat, Seats};

use super::script::parts;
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

    /// A few words to stand under a seat, beside its claim: "Gray: Mafia".
    pub fn short(self, viewer: Viewer) -> String {
        let list = |seats: Seats, joint| {
            seats.iter().map(|seat| viewer.name(seat)).collect::<Vec<_>>().join(joint)
        };
        let about = list(self.about(), ", ");
        match self {
            Self::Checked { reads: side, .. } | Self::Examined { side, .. } => {
                format!("{about}: {}", side.name())
            }
            Self::Guarded { .. } => format!("Guarded {about}"),
            Self::Compared { pair, same } => list(pair, if same { " = " } else { " ≠ " }),
            Self::Counted { mafia, .. } => format!("{mafia} of {about}"),
            Self::Witnessed { seats } => list(seats, " or "),
            Self::Vouched { .. } => format!("{about}: Town"),
            Self::Watched { visitors, .. } if visitors.is_empty() => format!("Nobody → {about}"),
            Self::Watched { visitors, .. } => format!("{} → {about}", list(visitors, ", ")),
            Self::Followed { to: Some(to), .. } => format!("{about} → {}", viewer.name(to)),
            Self::Followed { to: None, .. } => format!("{about} stayed home"),
            Self::Shot { hit: true, .. } => format!("Shot {about}"),
            Self::Shot { hit: false, .. } => format!("Missed {about}"),
            Self::Waited => "Kept the shot".to_owned(),
            Self::Blocked => "Blocked".to_owned(),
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
