//! The record of play: running totals, and the latest matches.
//!
//! Each of those has its record under a name of its own, so that the profile stays small to read.

use game_core::{Document, Game, Level, LoadError, Options, Seat};
use serde::{Deserialize, Serialize};

use crate::{Save, Store, StoredOptions};

// Format 1 has its keys in alphabetical order, and so these have their fields.

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History {
    /// Newest first.
    pub recent: Vec<Finished>,
    pub(crate) tallies: Vec<Tally>,
}

/// Totals for one group of a mode's matches.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub best_streak: u32,
    #[serde(rename = "game")]
    pub mode: String,
    /// `all`, a level of opponents, or a role.
    pub group: String,
    pub matches: u32,
    /// Wins in a row, up to the latest match.
    pub streak: u32,
    pub wins: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    All,
    Opponents,
    Role,
}

/// A match that was played to its end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    #[serde(default)]
    pub daily: bool,
    pub ended_unix_ms: u64,
    #[serde(rename = "game")]
    pub mode: String,
    pub id: String,
    #[serde(default)]
    pub looks: StoredOptions,
    /// The id of a [`Level`].
    pub opponents: String,
    pub players: usize,
    pub role: Option<String>,
    pub rounds: u32,
    pub won: bool,
}

impl History {
    pub const KEPT: usize = 50;

    pub(crate) fn lists(&self, id: &str) -> bool {
        self.recent.iter().any(|finished| finished.id == id)
    }

    /// Counts and lists a match. Returns the old one that makes way for it.
    pub(crate) fn add(&mut self, finished: Finished) -> Option<Finished> {
        self.count(&finished);
        self.recent.insert(0, finished);
        if self.recent.len() > Self::KEPT { self.recent.pop() } else { None }
    }

    pub(crate) fn count(&mut self, finished: &Finished) {
        let groups = [Some(Tally::ALL), Some(&finished.opponents), finished.role.as_deref()];
        for group in groups.into_iter().flatten() {
            self.tally_mut(&finished.mode, group).count(finished.won);
        }
    }

    /// A mode's tallies: all its matches, then by opponents, then by role.
    pub fn tallies_of(&self, mode: &str) -> Vec<&Tally> {
        let of_mode = || self.tallies.iter().filter(move |tally| tally.mode == mode);
        let grouped = |grouping| of_mode().filter(move |tally| tally.grouping() == grouping);
        [Grouping::All, Grouping::Opponents, Grouping::Role].into_iter().flat_map(grouped).collect()
    }

    pub(crate) fn tally_mut(&mut self, mode: &str, group: &str) -> &mut Tally {
        let known =
            self.tallies.iter().position(|tally| tally.mode == mode && tally.group == group);
        let index = known.unwrap_or_else(|| {
            self.tallies.push(Tally { mode: mode.into(), group: group.into(), ..Tally::default() });
            self.tallies.len() - 1
        });
        &mut self.tallies[index]
    }
}

impl Tally {
    const ALL: &str = "all";

    pub fn grouping(&self) -> Grouping {
        match self.group.as_str() {
            Self::ALL => Grouping::All,
            group if group.parse::<Level>().is_ok() => Grouping::Opponents,
            _ => Grouping::Role,
        }
    }

    fn count(&mut self, won: bool) {
        self.matches = self.matches.saturating_add(1);
        self.wins = self.wins.saturating_add(won.into());
        self.streak = if won { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }
}

impl Finished {
    pub(crate) fn of<G: Game, L: Options, N>(save: &Save<G, L, N>, ended_unix_ms: u64) -> Self {
        let game = save.played.game();
        let role = game.labels(Seat::PLAYER).find(|label| label.kind == "role");
        Self {
            id: save.id.clone(),
            mode: G::MODE.to_owned(),
            players: game.seats().len(),
            opponents: save.played.record().opponents.id().to_owned(),
            ended_unix_ms,
            won: game.winners().contains(Seat::PLAYER),
            rounds: game.round(),
            role: role.map(|label| label.name.to_owned()),
            daily: save.daily.is_some(),
            looks: StoredOptions::of(&save.looks),
        }
    }

    pub(crate) fn record_name(&self) -> String {
        format!("record/{}", self.id)
    }

    pub fn document(&self, store: &Store) -> Result<Document, LoadError> {
        Document::open(&store.get(&self.record_name()).ok_or(LoadError::Field("record"))?)
    }
}
