//! Which parts of the table are on show.

use club::Idea;
use shell_model::Billing;

/// A booked table leaves out what belongs to a later lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Met {
    /// The streak's row, and what a card would do to it.
    pub streak: bool,
    pub face_down: bool,
    /// PASS, and the piles that it draws from.
    pub passing: bool,
}

impl Met {
    pub const ALL: Self = Self { streak: true, face_down: true, passing: true };

    pub fn of(billing: Option<&Billing>) -> Self {
        billing.map_or(Self::ALL, |billing| Self {
            streak: billing.has_met(Idea::Streak),
            face_down: billing.has_met(Idea::FaceDown),
            passing: billing.has_met(Idea::Passing),
        })
    }
}
