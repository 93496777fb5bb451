//! The games that the command knows.

use after_hours::AfterHours;
use anyhow::Result;
use game_core::Bot;
use last_hand::LastHand;
use long_night::LongNight;
use midnight_table::MidnightTable;

use crate::sim::{Figures, Runs};

/// A game has `sim` and `replay` once it implements this and stands in [`entries`].
pub(crate) trait Known: Bot {
    type Figures: Figures<Self>;
}

impl Known for LastHand {
    type Figures = ();
}

impl Known for MidnightTable {
    type Figures = ();
}

impl Known for AfterHours {
    type Figures = ();
}

impl Known for LongNight {
    type Figures = Runs;
}

impl Known for cases::Attempt {
    type Figures = ();
}

/// Work that is written once for every game.
pub(crate) trait Job: Sized {
    fn run_for<G: Known>(self) -> Result<()>;
}

type Run<J> = fn(J) -> Result<()>;

struct Entry<J> {
    id: &'static str,
    mode: &'static str,
    run: Run<J>,
}

fn entries<J: Job>() -> Vec<Entry<J>> {
    vec![
        entry::<LastHand, J>(),
        entry::<MidnightTable, J>(),
        entry::<AfterHours, J>(),
        entry::<LongNight, J>(),
        entry::<cases::Attempt, J>(),
    ]
}

fn entry<G: Known, J: Job>() -> Entry<J> {
    Entry { id: G::ID, mode: G::MODE, run: J::run_for::<G> }
}

/// The name of each game. Its modes share it.
pub(crate) fn ids<J: Job>() -> impl Iterator<Item = &'static str> {
    entries::<J>().into_iter().filter(|game| game.mode == game.id).map(|game| game.id)
}

/// What runs a job for the game named `id`, in the first of `modes` that it has.
pub(crate) fn find<'a, J: Job>(
    id: &str,
    mut modes: impl Iterator<Item = &'a str>,
) -> Option<Run<J>> {
    modes.find_map(|mode| {
        let is_it = |game: &Entry<J>| game.id == id && game.mode.eq_ignore_ascii_case(mode);
        entries().into_iter().find(is_it).map(|game| game.run)
    })
}
