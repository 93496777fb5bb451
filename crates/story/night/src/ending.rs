//! The four ways that a night ends.

use std::collections::BTreeSet;
use std::str::FromStr;

use game_core::BadOption;

use crate::script::fixed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Breakfast,
    TimePlease,
    UnderNewManagement,
    LateEdition,
}

impl Ending {
    pub const ALL: [Self; 4] =
        [Self::Breakfast, Self::TimePlease, Self::UnderNewManagement, Self::LateEdition];

    pub const fn id(self) -> &'static str {
        ["breakfast", "time-please", "under-new-management", "late-edition"][self as usize]
    }

    pub fn title(self) -> &'static str {
        fixed("endings", self.id())
    }

    /// What it leaves in the ledger.
    pub fn mark(self) -> String {
        format!("ending-{}", self.id())
    }
}

impl FromStr for Ending {
    type Err = BadOption;

    fn from_str(text: &str) -> Result<Self, BadOption> {
        BadOption::choose("seek", text, &Self::ALL, Self::id)
    }
}

/// Whether the ledger's `marks` tell of a night that was played to its end.
pub fn has_finished(marks: &BTreeSet<String>) -> bool {
    Ending::ALL.iter().any(|ending| marks.contains(&ending.mark()))
}
