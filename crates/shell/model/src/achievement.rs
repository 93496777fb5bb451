//! What a sitting earns. All of it is worked out from the record alone.

use game_core::{Game, Match};

use crate::challenge::showing::Showing;

/// One row of a mode's achievements.
pub struct Achievement<G: Game> {
    pub trophy: Trophy,
    /// Asked of a finished match, and of one that is put down unfinished.
    pub is_earned_by: fn(&Match<G>) -> bool,
}

/// An achievement as it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trophy {
    /// It is stored, so it never changes.
    pub id: &'static str,
    pub name: &'static str,
    /// What to try, in a sentence: "Win a duel without playing ATTACK."
    pub invitation: &'static str,
    /// The name of a square picture that reads at 40 px on dark glass. It must also be in
    /// the site's `art/trophies.list`.
    pub art: &'static str,
}

/// All that one sitting has earned.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Credit {
    pub trophies: Vec<&'static str>,
    /// Facts that a mode wants kept for good, such as a stake won or a charm met.
    pub marks: Vec<String>,
    /// How it went, in a few words that spoil nothing of the deal.
    pub summary: String,
    /// Whether its setup makes it practice, so that none of this is given.
    pub is_practice: bool,
    /// Once it is over, in a mode that has challenges.
    pub showing: Option<Showing>,
}
