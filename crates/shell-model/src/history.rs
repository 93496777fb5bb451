//! The record of play: running totals, and the latest matches.
//!
//! Each of those has its record under a name of its own, so that the profile stays small to read.

use serde_json::Value;
use table::{Document, Game, Level, LoadError, Options, Seat};

use crate::{Save, StoredOptions, Vault, json};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    tallies: Vec<Tally>,
    /// Newest first, at most [`History::KEPT`].
    pub recent: Vec<Finished>,
}

/// Totals for one group of a game's matches.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub game: String,
    /// `all`, a level of opponents, or a role.
    pub group: String,
    pub matches: u32,
    pub wins: u32,
    /// Wins in a row, up to the latest match.
    pub streak: u32,
    pub best_streak: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    All,
    Opponents,
    Role,
}

/// A match that was played to its end.
#[derive(Clone, Debug, PartialEq)]
pub struct Finished {
    pub id: String,
    pub game: String,
    pub players: usize,
    pub opponents: Level,
    pub ended_unix_ms: u64,
    pub won: bool,
    pub rounds: u32,
    pub role: Option<String>,
    pub daily: bool,
    pub looks: StoredOptions,
}

impl History {
    pub const KEPT: usize = 50;

    /// Counts a match, unless it has been counted. Returns the old one that makes way for it.
    pub(crate) fn add(&mut self, finished: Finished) -> Option<Finished> {
        if self.recent.iter().any(|known| known.id == finished.id) {
            return None;
        }
        let groups = [Some(Tally::ALL), Some(finished.opponents.id()), finished.role.as_deref()];
        for group in groups.into_iter().flatten() {
            self.tally_mut(&finished.game, group).count(finished.won);
        }
        self.recent.insert(0, finished);
        self.recent.drain(self.recent.len().min(Self::KEPT)..).next()
    }

    /// A game's tallies: all its matches, then by opponents, then by role.
    pub fn tallies_of(&self, game: &str) -> Vec<&Tally> {
        let of_game = || self.tallies.iter().filter(move |tally| tally.game == game);
        let grouped = |grouping| of_game().filter(move |tally| tally.grouping() == grouping);
        [Grouping::All, Grouping::Opponents, Grouping::Role].into_iter().flat_map(grouped).collect()
    }

    pub(crate) fn read(stored: &Value) -> Result<Self, LoadError> {
        Ok(Self {
            tallies: json::list(stored, "tallies", Tally::read)?,
            recent: json::list(stored, "recent", Finished::read)?,
        })
    }

    pub(crate) fn into_json(self) -> Value {
        json::object(vec![
            ("tallies", Value::Array(self.tallies.into_iter().map(Tally::into_json).collect())),
            ("recent", Value::Array(self.recent.into_iter().map(Finished::into_json).collect())),
        ])
    }

    fn tally_mut(&mut self, game: &str, group: &str) -> &mut Tally {
        let known =
            self.tallies.iter().position(|tally| tally.game == game && tally.group == group);
        let index = known.unwrap_or_else(|| {
            self.tallies.push(Tally { game: game.into(), group: group.into(), ..Tally::default() });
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

    fn read(stored: &Value) -> Result<Self, LoadError> {
        Ok(Self {
            game: json::text(stored, "game")?,
            group: json::text(stored, "group")?,
            matches: json::number(stored, "matches")?,
            wins: json::number(stored, "wins")?,
            streak: json::number(stored, "streak")?,
            best_streak: json::number(stored, "best_streak")?,
        })
    }

    fn into_json(self) -> Value {
        json::object(vec![
            ("game", self.game.into()),
            ("group", self.group.into()),
            ("matches", self.matches.into()),
            ("wins", self.wins.into()),
            ("streak", self.streak.into()),
            ("best_streak", self.best_streak.into()),
        ])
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
            game: G::ID.to_owned(),
            players: game.seats().len(),
            opponents: save.played.record().opponents,
            ended_unix_ms,
            won: game.winners().contains(Seat::PLAYER),
            rounds: game.round(),
            role: role.map(|label| label.name.to_owned()),
            daily: save.daily,
            looks: StoredOptions::of(&save.looks),
        }
    }

    fn read(stored: &Value) -> Result<Self, LoadError> {
        Ok(Self {
            id: json::text(stored, "id")?,
            game: json::text(stored, "game")?,
            players: json::number(stored, "players")?,
            opponents: json::text(stored, "opponents")?.parse()?,
            ended_unix_ms: json::number(stored, "ended_unix_ms")?,
            won: stored["won"].as_bool().ok_or(LoadError::Field("won"))?,
            rounds: json::number(stored, "rounds")?,
            role: json::text(stored, "role").ok(),
            daily: stored["daily"] == true,
            looks: StoredOptions(stored["looks"].clone()),
        })
    }

    fn into_json(self) -> Value {
        json::object(vec![
            ("id", self.id.into()),
            ("game", self.game.into()),
            ("players", self.players.into()),
            ("opponents", self.opponents.id().into()),
            ("ended_unix_ms", self.ended_unix_ms.into()),
            ("won", self.won.into()),
            ("rounds", self.rounds.into()),
            ("role", self.role.into()),
            ("daily", self.daily.into()),
            ("looks", self.looks.0),
        ])
    }

    pub(crate) fn record_name(&self) -> String {
        format!("record/{}", self.id)
    }

    pub fn document(&self, vault: &Vault) -> Result<Document, LoadError> {
        Document::open(vault.get(&self.record_name()).ok_or(LoadError::Field("record"))?.as_bytes())
    }
}
