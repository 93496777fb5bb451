//! The night as the player may know it.

use std::sync::Arc;

use club::{Character, Regard};

use crate::tables::TableView;
use crate::{Chapter, Ending, FrontPage, Heard, Line, Mode, Move, Rehearsal, Standing, Table};

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// The chapter in play, or between two chapters the one that is next.
    pub chapter: Chapter,
    pub stage: Stage,
    /// Whether each chapter that is over was won, from the first.
    pub results: Vec<bool>,
    /// The nine regulars, from Avery to Indigo.
    pub standings: Vec<Standing>,
    /// The ten pages of the guest book.
    pub guest_book: Vec<Keepsake>,
    /// The statements that have been heard, oldest first.
    pub heard: Vec<Heard>,
    /// How many pairs of suspects fit them.
    pub pairs: usize,
    /// Whether the notebook takes marks now.
    pub can_note: bool,
    /// Every line heard tonight, the one on screen last.
    pub so_far: Arc<Vec<Line>>,
    pub(crate) task: Option<Arc<Task>>,
}

/// What the seat that is to act has before it, for a bot. Only the house's holds secrets.
#[derive(Debug, PartialEq)]
pub(crate) enum Task {
    Play(TableView),
    MoveRival(Table),
    Rehearse(Rehearsal),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// Between chapters. [`Move::GoOn`] opens the next.
    Landing,
    Scene(Scene),
    /// The house is to deal, after a [`crate::Rehearsal`].
    Dealing(Mode),
    /// Once the table is over, [`Move::GoOn`] leaves it.
    Table {
        mode: Mode,
        is_over: bool,
    },
    Ended(Box<FrontPage>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub line: Line,
    /// The two sides of the choice that this line asks for, if it does.
    pub choices: Vec<Choice>,
    /// What "Go on" plays. A choice has none.
    pub onward: Option<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub action: Move,
    /// The flag that it sets, such as `detective`.
    pub id: &'static str,
    pub text: &'static str,
    /// What it means in play. It may be empty.
    pub detail: &'static str,
}

/// A page of the guest book. Its picture is `morning-` and the character's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keepsake {
    pub who: Character,
    /// What they dread. None until the player knows.
    pub caption: Option<&'static str>,
}

impl View {
    pub fn ending(&self) -> Option<Ending> {
        match &self.stage {
            Stage::Ended(page) => Some(page.ending),
            _ => None,
        }
    }

    pub fn mornings(&self) -> usize {
        self.guest_book.iter().filter(|page| page.caption.is_some()).count()
    }

    pub fn count(&self, regard: Regard) -> usize {
        self.standings.iter().filter(|standing| standing.regard == regard).count()
    }
}
