//! What a booked table says of itself.

use club::Idea;
use game_core::Seat;

/// The default is that of a mode's own table: it says nothing, and holds nothing back.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Billing {
    pub title: String,
    pub goal: String,
    /// What to teach. Without it, every control shows.
    pub lesson: Option<Idea>,
    /// Why a seat is warm or cold.
    pub remarks: Vec<(Seat, String)>,
}

impl Billing {
    /// Whether the controls that belong to `idea` may show.
    pub fn has_met(&self, idea: Idea) -> bool {
        self.lesson.is_none_or(|lesson| idea <= lesson)
    }

    /// All that is remarked of `seat`, which may be nothing.
    pub fn remark(&self, seat: Seat) -> String {
        let own = self.remarks.iter().filter(|(about, _)| *about == seat);
        own.map(|(_, text)| text.as_str()).collect::<Vec<_>>().join(" ")
    }
}
