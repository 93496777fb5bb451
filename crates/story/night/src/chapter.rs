//! The twelve chapters, a row each. Their words are in the script.

use club::Character::{
    self, Avery, Blair, Casey, Drew, Ellis, Finch, Gray, Harper, Indigo, Iris, Vega,
};
use club::Idea;

use self::Mode::{AfterHours, Cards, Case, Standard};
use crate::script::fixed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chapter(u8);

/// The game at a chapter's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Standard,
    AfterHours,
    Cards,
    Case,
}

/// Each has three chapters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Floor {
    House,
    Cafe,
    Casino,
    Space,
}

struct Row {
    mode: Mode,
    idea: Idea,
    witness: Option<Character>,
    cast: &'static [Character],
}

const fn row(
    mode: Mode,
    idea: Idea,
    witness: Option<Character>,
    cast: &'static [Character],
) -> Row {
    Row { mode, idea, witness, cast }
}

/// Those who may have done it, as they sat at midnight.
pub(crate) const SUSPECTS: [Character; 7] = cases::Murder::SUSPECTS;

static ROWS: [Row; 12] = [
    row(Standard, Idea::NightTalkVote, Some(Harper), &[Avery, Ellis, Finch, Gray, Harper]),
    row(Cards, Idea::Tells, Some(Casey), &[Casey]),
    row(Case, Idea::Reports, Some(Avery), &[Avery, Blair, Casey, Drew]),
    row(Cards, Idea::Streak, Some(Ellis), &[Iris]),
    row(Standard, Idea::Whispers, Some(Blair), &[Avery, Blair, Casey, Finch, Gray, Harper, Indigo]),
    row(AfterHours, Idea::Arguments, Some(Iris), &[Blair, Casey, Drew, Gray, Indigo]),
    row(Cards, Idea::FaceDown, Some(Drew), &[Drew]),
    row(Case, Idea::Visits, Some(Gray), &[Avery, Blair, Drew, Ellis, Harper, Indigo]),
    row(AfterHours, Idea::FalseReport, Some(Indigo), &[Avery, Blair, Drew, Ellis, Finch, Indigo]),
    row(Cards, Idea::Passing, Some(Finch), &[Vega]),
    row(Case, Idea::Supposing, None, &SUSPECTS),
    row(AfterHours, Idea::Proving, None, &SUSPECTS),
];

impl Chapter {
    pub const ALL: [Self; 12] = {
        let (mut all, mut index) = ([Self::FIRST; 12], 0);
        while index < all.len() {
            all[index] = Self(index as u8 + 1);
            index += 1;
        }
        all
    };
    pub const FIRST: Self = Self(1);
    /// The one in which Drew asks the player to hand over Blair.
    pub const TEMPTATION: Self = Self(5);
    /// The one whose table is the notebook.
    pub const SOLUTION: Self = Self(11);
    pub const LAST: Self = Self(12);

    pub const fn number(self) -> u8 {
        self.0
    }

    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.index() + 1).copied()
    }

    pub fn mode(self) -> Mode {
        ROWS[self.index()].mode
    }

    pub fn idea(self) -> Idea {
        ROWS[self.index()].idea
    }

    /// Whose answer its table buys.
    pub fn witness(self) -> Option<Character> {
        ROWS[self.index()].witness
    }

    /// Who sits at its table, clockwise from the player.
    pub fn cast(self) -> &'static [Character] {
        ROWS[self.index()].cast
    }

    pub fn floor(self) -> Floor {
        Floor::ALL[self.index() / 3]
    }

    pub fn title(self) -> &'static str {
        self.words("title")
    }

    /// Its game and its one idea: "After Hours. Everyone reports."
    pub fn summary(self) -> &'static str {
        self.words("idea")
    }

    pub fn goal(self) -> &'static str {
        self.words("goal")
    }

    /// A link to the mode that it taught: its text, and what follows `#/` in its address.
    pub fn leads_to(self) -> (&'static str, &'static str) {
        let address = match self.mode() {
            Standard => "midnight-table?deck=standard",
            AfterHours => "midnight-table?deck=after-hours",
            Cards => "long-night",
            Case => "cases",
        };
        (fixed("modes", self.mode().id()), address)
    }

    fn words(self, key: &str) -> &'static str {
        fixed(&format!("chapter {}", self.0), key)
    }
}

impl Mode {
    pub const fn id(self) -> &'static str {
        ["standard", "after-hours", "cards", "case"][self as usize]
    }

    pub const fn is_mafia(self) -> bool {
        matches!(self, Standard | AfterHours)
    }
}

impl Floor {
    pub const ALL: [Self; 4] = [Self::House, Self::Cafe, Self::Casino, Self::Space];

    pub const fn name(self) -> &'static str {
        ["House", "Cafe", "Casino", "Space"][self as usize]
    }
}
