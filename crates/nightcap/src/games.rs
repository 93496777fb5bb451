//! The games that the command knows.

use after_hours::AfterHours;
use anyhow::Result;
use game_core::{Bot, Game, Match, Transcribe};
use last_hand::LastHand;
use long_night::LongNight;
use midnight_table::MidnightTable;
use story::{Ending, Night};

use crate::sim::figures::Figures;
use crate::sim::long_night::Runs;
use crate::sim::story::Nights;

/// Gives the move of a player who wants an ending, wherever it differs from their level's.
pub(crate) type Seeker<G> = fn(&Match<G>, Ending) -> Option<<G as Game>::Move>;

/// A game has `sim` and `replay` once it implements this and stands in [`entries`].
pub(crate) trait Known: Bot + Transcribe {
    type Figures: Figures<Self>;

    /// How many matches `sim` plays unless it is told.
    const USUAL_MATCHES: u64 = 10_000;
    const SEEKER: Option<Seeker<Self>> = None;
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

impl Known for Night {
    type Figures = Nights;

    const USUAL_MATCHES: u64 = 200;
    const SEEKER: Option<Seeker<Self>> = Some(story::seek);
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
        entry::<Night, J>(),
    ]
}

fn entry<G: Known, J: Job>() -> Entry<J> {
    Entry { id: G::ID, mode: G::MODE, run: J::run_for::<G> }
}

/// The job of a caller that only asks what games there are.
struct Listing;

impl Job for Listing {
    fn run_for<G: Known>(self) -> Result<()> {
        Ok(())
    }
}

/// The name of each game and mode.
pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    entries::<Listing>().into_iter().map(|game| game.mode)
}

/// The game that the mode with this name belongs to.
pub(crate) fn game_of(name: &str) -> &str {
    entries::<Listing>().iter().find(|game| game.mode == name).map_or(name, |game| game.id)
}

/// What follows `#/` in the address of the game or mode with this name.
pub(crate) fn address(name: &str) -> String {
    match game_of(name) {
        game if game == name => game.to_owned(),
        game => format!("{game}?deck={name}"),
    }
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
