//! A match as it is stored.

use game_core::{Document, FORMAT_VERSION, Game, LoadError, Match, Options, Record, read_fields};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::daily::Daily;
use crate::settings::Pace;
use crate::stored_options::StoredOptions;
use crate::utc_day::UtcDay;

/// A match, how far the screen has got, its looks `L` and the player's notes `N`.
#[derive(Clone, Debug, PartialEq)]
pub struct Save<G: Game, L, N> {
    /// Tells this sitting from another of the same deal, so that it is counted once.
    pub id: String,
    pub played: Match<G>,
    /// How many of the events that the player may know have been shown.
    pub shown: usize,
    /// What follows "Resume", so that the lobby needs no rules to say it.
    pub how_far: String,
    pub daily: Option<Daily>,
    /// Whether it is the match that teaches the game.
    pub guided: bool,
    /// The pace that a link asked for, which outranks the setting.
    pub pace: Option<Pace>,
    /// The link of the challenge that it answers.
    pub challenge: Option<String>,
    /// Where hints are no moves: how many moves had been made when each was taken.
    pub hinted_at: Vec<usize>,
    pub looks: L,
    pub notes: N,
}

impl<G: Game, L: Options, N: Options> Save<G, L, N> {
    /// An ordinary sitting, of which nothing has been shown.
    pub fn new(id: String, played: Match<G>, looks: L) -> Self {
        let (how_far, daily, pace, challenge, hinted_at, notes) = Default::default();
        let (shown, guided) = (0, false);
        Self { id, played, shown, how_far, daily, guided, pace, challenge, hinted_at, looks, notes }
    }

    /// Notes a hint that is no move. Asking again before the next move is the same hint.
    pub fn note_hint(&mut self) {
        let moves = self.played.record().moves.len();
        if self.hinted_at.last() != Some(&moves) {
            self.hinted_at.push(moves);
        }
    }

    /// How many hints were taken that its moves don't show.
    pub fn hints(&self) -> u16 {
        self.hinted_at.len().try_into().unwrap_or(u16::MAX)
    }

    pub(crate) fn read(json: &Value) -> Result<Self, LoadError> {
        let mut stored = StoredSave::read(json)?;
        let record = Record::read(&Document::from_json(stored.record.take())?)?;
        if stored.daily && stored.day.is_none() {
            stored.day = UtcDay::of_seed(G::MODE, record.seed);
        }
        Ok(Self {
            played: Match::replay(&record, &mut |_, _| {})?,
            daily: stored.go_at_daily(),
            id: stored.id,
            shown: stored.shown,
            how_far: stored.how_far,
            guided: stored.guided,
            pace: stored.pace.and_then(|pace| pace.parse().ok()),
            challenge: stored.challenge,
            hinted_at: stored.hinted_at,
            looks: stored.looks.read(),
            notes: stored.notes.read(),
        })
    }

    pub(crate) fn stored(&self) -> StoredSave {
        StoredSave {
            version: FORMAT_VERSION,
            id: self.id.clone(),
            shown: self.shown,
            how_far: self.how_far.clone(),
            daily: self.daily.is_some(),
            day: self.daily.map(|daily| daily.day),
            begun: self.daily.map(|daily| daily.begun),
            guided: self.guided,
            pace: self.pace.map(|pace| pace.id().to_owned()),
            challenge: self.challenge.clone(),
            hinted_at: self.hinted_at.clone(),
            looks: StoredOptions::of(&self.looks),
            notes: StoredOptions::of(&self.notes),
            record: serde_json::to_value(self.played.record()).expect("a record is plain data"),
        }
    }
}

/// A save of any game.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredSave {
    version: u64,
    pub(crate) id: String,
    shown: usize,
    #[serde(default)]
    pub(crate) how_far: String,
    #[serde(default)]
    daily: bool,
    day: Option<UtcDay>,
    begun: Option<UtcDay>,
    #[serde(default)]
    guided: bool,
    pace: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) challenge: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hinted_at: Vec<usize>,
    #[serde(default)]
    pub(crate) looks: StoredOptions,
    #[serde(default)]
    notes: StoredOptions,
    pub(crate) record: Value,
}

impl StoredSave {
    pub(crate) fn read(json: &Value) -> Result<Self, LoadError> {
        read_fields(json)
    }

    pub(crate) fn to_text(&self) -> String {
        serde_json::to_string(self).expect("a save is plain data")
    }

    pub(crate) fn moves(&self) -> &[Value] {
        self.record["moves"].as_array().map_or(&[], Vec::as_slice)
    }

    /// Before format 3, only today's daily could be begun.
    pub(crate) fn go_at_daily(&self) -> Option<Daily> {
        self.day.map(|day| Daily { day, begun: self.begun.unwrap_or(day) })
    }
}
