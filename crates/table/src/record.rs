//! The saved form of a match: format version, setup, seed and every seat's moves.

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::Value;

use crate::document::{FORMAT_NAME, plain_text};
use crate::options::excerpt;
use crate::{BadOption, Document, FORMAT_VERSION, Game, Level, LoadError, Options, Seat, Seed};

/// All that is needed to play a match again. [`crate::Match::replay`] checks its moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Record<G: Game> {
    pub setup: G::Setup,
    /// Who plays the other seats when the match goes on. Replaying doesn't depend on it.
    pub opponents: Level,
    pub seed: Seed,
    pub moves: Vec<Turn<G::Move>>,
}

/// One seat's move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn<M> {
    pub seat: Seat,
    pub action: M,
}

impl<G: Game> Record<G> {
    /// Reads the record of a match of this game. Unknown keys are passed over.
    pub fn read(document: &Document) -> Result<Self, LoadError> {
        if document.game() != G::ID {
            return Err(document.unknown_game());
        }
        let mut setup = G::Setup::default();
        for (name, value) in document.setup()? {
            match setup.set(name, &plain_text(value)) {
                Ok(()) | Err(BadOption::Unknown(_)) => {}
                Err(bad) => return Err(bad.into()),
            }
        }
        let moves = document.moves()?.iter().enumerate().map(|(index, turn)| {
            Self::read_turn(turn).map_err(|cause| LoadError::BadMove { number: index + 1, cause })
        });
        Ok(Self {
            setup,
            opponents: document.opponents()?,
            seed: document.seed()?,
            moves: moves.collect::<Result<_, _>>()?,
        })
    }

    fn read_turn(turn: &Value) -> Result<Turn<G::Move>, String> {
        let seat = excerpt(&plain_text(turn.get("seat").ok_or("it names no seat")?)).parse()?;
        let text = excerpt(turn["move"].as_str().ok_or("it names no move")?);
        let action = text.parse().map_err(|cause| format!("“{text}” is not a move: {cause}"))?;
        Ok(Turn { seat, action })
    }

    pub fn to_compact_text(&self) -> String {
        serde_json::to_string(self).expect("a record is plain data")
    }

    /// JSON for a person to read, with a line for each move.
    pub fn to_text(&self) -> String {
        let compact = self.to_compact_text();
        let (head, moves) = compact.split_once(r#""moves":["#).expect("moves come last");
        let moves = moves.trim_end_matches("]}").replace("},", "},\n  ");
        format!("{head}\n \"moves\":[\n  {moves}\n]}}\n")
    }
}

impl<G: Game> Serialize for Record<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("format", FORMAT_NAME)?;
        map.serialize_entry("version", &FORMAT_VERSION)?;
        map.serialize_entry("game", G::ID)?;
        map.serialize_entry("setup", &SetupJson(self.setup.list()))?;
        map.serialize_entry("opponents", self.opponents.id())?;
        map.serialize_entry("seed", &self.seed.to_string())?;
        map.serialize_entry("moves", &self.moves)?;
        map.end()
    }
}

/// Options as an object, in which those that are numbers have no quotes.
struct SetupJson(Vec<(&'static str, String)>);

impl Serialize for SetupJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(self.0.len()))?;
        for (name, value) in &self.0 {
            match value.parse::<u8>() {
                Ok(number) => map.serialize_entry(name, &number)?,
                Err(_) => map.serialize_entry(name, value)?,
            }
        }
        map.end()
    }
}

impl<M: ToString> Serialize for Turn<M> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(2))?;
        map.serialize_entry("seat", &self.seat)?;
        map.serialize_entry("move", &self.action.to_string())?;
        map.end()
    }
}
