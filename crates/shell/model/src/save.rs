//! A match as it is stored.

use game_core::{Document, Game, LoadError, Match, Options, Record, Seat, read_fields};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Day, Pace, StoredOptions};

/// A match, how far the screen has got, its looks `L` and the player's notes `N`.
#[derive(Clone, Debug, PartialEq)]
pub struct Save<G: Game, L, N> {
    /// Tells this sitting from another of the same deal, so that it is counted once.
    pub id: String,
    pub played: Match<G>,
    /// How many of the events that the player may know have been shown.
    pub shown: usize,
    /// The date on which it was begun, if it is a daily.
    pub daily: Option<Day>,
    /// Whether it is the match that teaches the game.
    pub guided: bool,
    /// The pace that a link asked for, which outranks the setting.
    pub pace: Option<Pace>,
    pub looks: L,
    pub notes: N,
}

impl<G: Game, L: Options, N: Options> Save<G, L, N> {
    /// The round that the screen had reached, which the match itself may have passed.
    pub fn shown_round(&self) -> u32 {
        let (mut round, mut events) = (1, 0);
        self.played.replay_events(&mut |game, event| {
            if game.witness(Seat::PLAYER, &event).is_some() && events <= self.shown {
                (round, events) = (game.round(), events + 1);
            }
        });
        if events <= self.shown { self.played.game().round() } else { round }
    }

    pub(crate) fn read(json: &Value) -> Result<Self, LoadError> {
        let stored: StoredSave = read_fields(json)?;
        let record = Record::read(&Document::from_json(stored.record)?)?;
        let day = || stored.day.or_else(|| Day::of_seed(G::MODE, record.seed));
        Ok(Self {
            id: stored.id,
            played: Match::replay(&record, &mut |_, _| {})?,
            shown: stored.shown,
            daily: stored.daily.then(day).flatten(),
            guided: stored.guided,
            pace: stored.pace.and_then(|pace| pace.parse().ok()),
            looks: stored.looks.read(),
            notes: stored.notes.read(),
        })
    }

    pub(crate) fn to_text(&self) -> String {
        let record = self.played.record();
        let stored = StoredSave {
            daily: self.daily.is_some(),
            day: self.daily,
            guided: self.guided,
            id: self.id.clone(),
            looks: StoredOptions::of(&self.looks),
            notes: StoredOptions::of(&self.notes),
            pace: self.pace.map(|pace| pace.id().to_owned()),
            record: serde_json::to_value(record).expect("a record is plain data"),
            shown: self.shown,
            version: game_core::FORMAT_VERSION,
        };
        serde_json::to_string(&stored).expect("a save is plain data")
    }
}

/// A save of any game. Format 1 has its keys in alphabetical order.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredSave {
    #[serde(default)]
    daily: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) day: Option<Day>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    guided: bool,
    pub(crate) id: String,
    #[serde(default)]
    looks: StoredOptions,
    #[serde(default)]
    notes: StoredOptions,
    pace: Option<String>,
    pub(crate) record: Value,
    shown: usize,
    version: u64,
}
