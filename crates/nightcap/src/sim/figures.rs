//! What one game adds to the summary that all share.

use game_core::{Game, Match};
use serde::Serialize;

/// Counts over many matches, whose sums must not depend on their order. Its fields join the
/// summary's JSON.
pub(crate) trait Figures<G: Game>: Default + Send + Serialize {
    fn add(&mut self, played: &Match<G>);

    fn merge(&mut self, other: Self);

    /// Lines for a person, which follow the summary's table.
    fn report(&self) -> String;
}

/// Nothing to add.
impl<G: Game> Figures<G> for () {
    fn add(&mut self, _: &Match<G>) {}

    fn merge(&mut self, (): Self) {}

    fn report(&self) -> String {
        String::new()
    }
}
