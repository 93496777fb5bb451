//! A report in words: as it is told, as a line on a seat, and when it is true.

use game_core::Seat;

use super::names::{Names, capitalised};
use crate::Report;

impl Report {
    /// As `teller` says it at the table: "Gray read as Mafia."
    pub fn sentence(self, teller: Seat, names: Names) -> String {
        capitalised(&format!("{}.", self.clause(teller, names.spoken_by(teller))))
    }

    /// What it asserts, to stand inside a sentence: "Drew visited Gray".
    pub fn clause(self, teller: Seat, names: Names) -> String {
        let who = names.subject(teller);
        let about = names.subjects(self.about(), "and");
        let whom = names.objects(self.about(), "and");
        match self {
            Self::Checked { reads, .. } => format!("{about} read as {}", reads.name()),
            Self::Guarded { .. } => format!("{who} guarded {whom}"),
            Self::Compared { same: true, .. } => format!("{about} read the same"),
            Self::Compared { same: false, .. } => format!("{about} read differently"),
            Self::Counted { neighbours, mafia: 0 } => {
                format!("neither {} read as Mafia", names.subjects(neighbours, "nor"))
            }
            Self::Counted { mafia: 1, .. } => format!("just one of {whom} read as Mafia"),
            Self::Counted { .. } => format!("{about} both read as Mafia"),
            Self::Witnessed { .. } => format!("at least one of {whom} is Mafia"),
            Self::Vouched { seat } => format!("{} Town", names.is(seat)),
            Self::Examined { seat, side } => format!("{} {}", names.was(seat), side.name()),
            Self::Watched { visitors, .. } if visitors.is_empty() => {
                format!("nobody else visited {whom}")
            }
            Self::Watched { visitors, .. } => {
                format!("only {} visited {whom}", names.subjects(visitors, "and"))
            }
            Self::Followed { to: Some(to), .. } => format!("{about} visited {}", names.object(to)),
            Self::Followed { to: None, .. } => format!("{about} stayed home"),
            Self::Shot { hit: true, .. } => format!("{who} shot {whom}"),
            Self::Shot { hit: false, .. } => format!("{who} shot at {whom}, who read as Town"),
            Self::Waited => format!("{who} kept the shot"),
            Self::Blocked => format!("{} blocked", names.was(teller)),
        }
    }

    /// A few words to stand under a seat, beside its claim: "Gray: Mafia".
    pub fn short(self, names: Names) -> String {
        let list = |seats: game_core::Seats, joint| {
            seats.iter().map(names.name).collect::<Vec<_>>().join(joint)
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
            Self::Followed { to: Some(to), .. } => format!("{about} → {}", (names.name)(to)),
            Self::Followed { to: None, .. } => format!("{about} stayed home"),
            Self::Shot { hit: true, .. } => format!("Shot {about}"),
            Self::Shot { hit: false, .. } => format!("Missed {about}"),
            Self::Waited => "Kept the shot".to_owned(),
            Self::Blocked => "Blocked".to_owned(),
        }
    }

    /// Exactly when it is true, as a sentence. How a seat reads is for the rules to say.
    pub fn true_when(self, teller: Seat, names: Names) -> String {
        let who = names.subject(teller);
        let about = names.subjects(self.about(), "and");
        let whom = names.objects(self.about(), "and");
        let condition = match self {
            Self::Compared { same: true, .. } => {
                format!("{about} both read as Town, or both as Mafia")
            }
            Self::Compared { same: false, .. } => {
                format!("one of {whom} read as Mafia and the other as Town")
            }
            Self::Witnessed { .. } => {
                format!("at least one of {whom} really is Mafia, however they read")
            }
            Self::Vouched { seat } => {
                format!("{} really Town, whatever the reading", names.is(seat))
            }
            Self::Examined { seat, side } => {
                format!("{} really {}, whatever the reading", names.is(seat), side.name())
            }
            Self::Watched { visitors, .. } if visitors.is_empty() => {
                format!("nobody but {} visited {whom}", names.object(teller))
            }
            Self::Watched { visitors, .. } => {
                format!(
                    "{} visited {whom}, and nobody else",
                    names.subjects(visitors.with(teller), "and")
                )
            }
            Self::Followed { to: None, .. } => format!("{about} visited nobody"),
            Self::Shot { hit: true, .. } => format!("{who} shot {whom}, who read as Mafia"),
            Self::Blocked => format!("the Fixer visited {}", names.object(teller)),
            Self::Checked { .. }
            | Self::Guarded { .. }
            | Self::Counted { .. }
            | Self::Followed { .. }
            | Self::Shot { .. }
            | Self::Waited => self.clause(teller, names),
        };
        format!("True exactly when {condition}.")
    }
}
