//! The saved form of a match: format version, setup, seed and every seat's moves.

use serde::ser::Serializer;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::format::{FORMAT_NAME, FORMAT_VERSION};
use crate::options::{excerpt, is_leading_option, printable};
use crate::{Document, Game, Level, LoadError, Options, Seat, Seed, read_fields};

/// In characters, with room to spare.
const LONGEST_MOVE: usize = 200;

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

/// A record as it is written.
#[derive(Serialize)]
#[serde(bound = "")]
struct Written<'a, M: ToString> {
    format: &'static str,
    version: u64,
    game: &'static str,
    #[serde(serialize_with = "write_setup")]
    setup: Vec<(&'static str, String)>,
    opponents: &'static str,
    seed: Seed,
    moves: &'a [Turn<M>],
}

/// A record as it is found. Where people write a number as text or text as a number, both do.
#[derive(Deserialize)]
struct Found {
    version: u64,
    setup: Map<String, Value>,
    opponents: String,
    seed: Value,
    moves: Vec<Value>,
}

#[derive(Serialize, Deserialize)]
struct StoredTurn<S> {
    seat: S,
    #[serde(rename = "move")]
    action: String,
}

impl<G: Game> Record<G> {
    /// Reads the record of a match of this game. Unknown keys are ignored, except in the setup of
    /// version 2 and later, where they could change the rules.
    pub fn read(document: &Document) -> Result<Self, LoadError> {
        if document.game() != G::ID {
            return Err(document.unknown_game());
        }
        let found: Found = read_fields(&document.json).map_err(as_record_field)?;
        let moves = found.moves.iter().enumerate().map(|(index, turn)| {
            Self::read_turn(turn).map_err(|cause| LoadError::BadMove { number: index + 1, cause })
        });
        Ok(Self {
            setup: Self::read_setup(&found.setup, found.version)?,
            opponents: found.opponents.parse().map_err(|_| LoadError::Field("opponents"))?,
            seed: read_seed(&found.seed)?,
            moves: moves.collect::<Result<_, _>>()?,
        })
    }

    fn read_setup(options: &Map<String, Value>, version: u64) -> Result<G::Setup, LoadError> {
        let mut setup = G::Setup::unnamed();
        let defaults = setup.list();
        let has = |name: &str| defaults.iter().any(|&(known, _)| known == name);
        if has("players") && !options.contains_key("players") {
            return Err(LoadError::Field("setup"));
        }
        let (leading, rest): (Vec<_>, Vec<_>) =
            options.iter().partition(|(name, _)| is_leading_option(name));
        for (name, value) in
            leading.into_iter().chain(rest).filter(|(name, _)| version > 1 || has(name))
        {
            setup.set(name, &plain_text(value))?;
        }
        Ok(setup)
    }

    fn read_turn(turn: &Value) -> Result<Turn<G::Move>, String> {
        let turn: StoredTurn<Value> = read_fields(turn).map_err(|cause| cause.to_string())?;
        let seat = excerpt(&plain_text(&turn.seat)).parse()?;
        Ok(Turn { seat, action: Self::read_move(&turn.action)? })
    }

    /// Reads a move from outside. The error is fit to print.
    pub fn read_move(text: &str) -> Result<G::Move, String> {
        // A parser's error may quote what it was given, so that is made fit to print first.
        let action = printable(text, LONGEST_MOVE).to_ascii_lowercase().parse();
        action.map_err(|cause| format!("“{}” is not a move: {cause}", excerpt(text)))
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

fn as_record_field(error: LoadError) -> LoadError {
    let LoadError::Damaged(name) = &error else { return error };
    let field = ["setup", "opponents", "seed", "moves"].into_iter().find(|field| field == name);
    field.map_or(error, LoadError::Field)
}

fn read_seed(seed: &Value) -> Result<Seed, LoadError> {
    /// Above this, a tool that made the seed a number may have rounded it.
    const LARGEST_EXACT: f64 = ((1_u64 << 53) - 1) as f64;
    match seed {
        Value::Number(number) if number.as_f64() > Some(LARGEST_EXACT) => {
            Err(LoadError::UnquotedSeed)
        }
        Value::Number(_) | Value::String(_) => Ok(plain_text(seed).parse()?),
        _ => Err(LoadError::Field("seed")),
    }
}

/// A JSON value as a person would type it: a string loses its quotes.
fn plain_text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// Options as an object, in which those that are numbers have no quotes.
fn write_setup<S: Serializer>(options: &[(&str, String)], to: S) -> Result<S::Ok, S::Error> {
    let json = |text: &str| text.parse::<u8>().map_or_else(|_| Value::from(text), Value::from);
    to.collect_map(options.iter().map(|(name, text)| (name, json(text))))
}

impl<G: Game> Serialize for Record<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let written = Written {
            format: FORMAT_NAME,
            version: FORMAT_VERSION,
            game: G::ID,
            setup: self.setup.list(),
            opponents: self.opponents.id(),
            seed: self.seed,
            moves: &self.moves,
        };
        written.serialize(serializer)
    }
}

impl<M: ToString> Serialize for Turn<M> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredTurn { seat: self.seat, action: self.action.to_string() }.serialize(serializer)
    }
}
