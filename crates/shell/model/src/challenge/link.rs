//! A link that carries a finished match: `#/GAME?challenge=1&TABLE&moves=…&check=…`.
//!
//! The moves travel as the text that records hold, so a link opens for as long as a record does.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use game_core::{Game, LoadError, Match, Record, Seat, Turn};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::name::tidy_name;
use crate::address::Address;

const VERSION: &str = "1";
/// In characters, from `#` on.
pub const LONGEST_LINK: usize = 8_000;
/// The most that a link's `moves` unpack to.
pub const MOST_UNPACKED_BYTES: usize = 32_000;
const CHECK_DIGITS: usize = 8;
const HIGHEST_COMPRESSION: u8 = 9;

/// One player's go at a table, of any game.
#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    /// The ordinary address that deals it.
    pub table: String,
    /// It may be empty.
    pub name: String,
    /// The id of the sender's sitting, by which their own browser knows the link.
    pub sitting: String,
    /// Hints that the moves don't show.
    pub hints: u16,
    /// Every seat's.
    pub moves: Vec<Turn<String>>,
}

/// Why a challenge can't be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadChallenge {
    #[error("its link was cut short on the way")]
    CutShort,
    #[error("its link was changed on the way")]
    Changed,
    #[error("it is from a newer Nightcap")]
    Newer,
    #[error("it is past the limit of {LONGEST_LINK} characters, or {} KB unpacked", MOST_UNPACKED_BYTES / 1000)]
    TooLarge,
    #[error("what it holds is not a record of play")]
    NoRecord,
    #[error("its moves stop before the end")]
    Unfinished,
    #[error("it names no table that is played against a friend")]
    NoTable,
    #[error("in its record, {0}")]
    Illegal(#[from] LoadError),
}

impl Challenge {
    /// With no name on it yet.
    pub fn of<G: Game>(record: &Record<G>, table: String, sitting: String, hints: u16) -> Self {
        let spelled =
            |turn: &Turn<G::Move>| Turn { seat: turn.seat, action: turn.action.to_string() };
        let moves = record.moves.iter().map(spelled).collect();
        Self { table, name: String::new(), sitting, hints, moves }
    }

    /// The part of the link from `#` on. None is written that [`Challenge::read`] would refuse.
    pub fn address(&self) -> Result<String, BadChallenge> {
        let (place, options) = self.table.split_once('?').ok_or(BadChallenge::NoTable)?;
        let text = self.to_text();
        let moves =
            BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec(text.as_bytes(), HIGHEST_COMPRESSION));
        let check = check(&self.table, &moves);
        let address = format!("{place}?challenge={VERSION}&{options}&moves={moves}&check={check}");
        let fits = text.len() <= MOST_UNPACKED_BYTES && address.len() <= LONGEST_LINK;
        fits.then_some(address).ok_or(BadChallenge::TooLarge)
    }

    /// Reads the link that [`Address::challenge`] holds. Whatever follows its check is ignored.
    pub fn read(link: &str) -> Result<Self, BadChallenge> {
        if link.len() > LONGEST_LINK {
            return Err(BadChallenge::TooLarge);
        }
        let value = |name: &str| link.split(['?', '&']).find_map(|pair| pair.strip_prefix(name));
        let version = value("challenge=").unwrap_or_default();
        if version.parse().is_ok_and(|version: u32| version > 1) {
            return Err(BadChallenge::Newer);
        }
        let found = value("check=").and_then(|check| check.get(..CHECK_DIGITS));
        let found = found.filter(|check| check.bytes().all(|digit| digit.is_ascii_alphanumeric()));
        let (moves, found) = value("moves=").zip(found).ok_or(BadChallenge::CutShort)?;
        let table = Address::parse(link).table();
        if version != VERSION || found != check(&table, moves) {
            return Err(BadChallenge::Changed);
        }
        Self::from_text(table, &unpack(moves)?).ok_or(BadChallenge::NoRecord)
    }

    /// Puts its moves through the rules, at the table of `dealt`.
    pub fn replay<G: Game>(&self, dealt: &Record<G>) -> Result<Match<G>, BadChallenge> {
        let mut moves = Vec::new();
        for Turn { seat, action } in &self.moves {
            let number = moves.len() + 1;
            let action = Record::<G>::read_move(action)
                .map_err(|cause| LoadError::BadMove { number, cause })?;
            moves.push(Turn { seat: *seat, action });
        }
        let played = Match::replay(&Record { moves, ..dealt.clone() }, &mut |_, _| {})?;
        if played.is_over() { Ok(played) } else { Err(BadChallenge::Unfinished) }
    }

    /// The seats have a line to themselves, since moves pack a fifth smaller without them.
    fn to_text(&self) -> String {
        let mut text = format!("{}\n{}\n{}\n", tidy_name(&self.name), self.sitting, self.hints);
        text.extend(self.moves.iter().map(|turn| char::from(b'0' + turn.seat.index() as u8)));
        text.extend(self.moves.iter().flat_map(|turn| ["\n", &turn.action]));
        text
    }

    fn from_text(table: String, text: &str) -> Option<Self> {
        let mut lines = text.split('\n');
        let (name, sitting) = (tidy_name(lines.next()?), tidy_name(lines.next()?));
        let (hints, seats) = (lines.next()?.parse().ok()?, lines.next()?);
        let mut moves = Vec::new();
        for digit in seats.chars() {
            let seat: Seat = digit.encode_utf8(&mut [0; 4]).parse().ok()?;
            moves.push(Turn { seat, action: lines.next()?.to_owned() });
        }
        lines.next().is_none().then_some(Self { table, name, sitting, hints, moves })
    }
}

fn check(table: &str, moves: &str) -> String {
    format!("{:08x}", adler2::adler32_slice(format!("{table}{moves}").as_bytes()))
}

/// It stops at the limit, however much more the link would give.
fn unpack(moves: &str) -> Result<String, BadChallenge> {
    let packed = BASE64_URL_SAFE_NO_PAD.decode(moves).map_err(|_| BadChallenge::NoRecord)?;
    match decompress_to_vec_with_limit(&packed, MOST_UNPACKED_BYTES) {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| BadChallenge::NoRecord),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(BadChallenge::TooLarge),
        Err(_) => Err(BadChallenge::NoRecord),
    }
}
