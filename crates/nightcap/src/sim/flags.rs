//! What `nightcap sim` is told.

use std::path::PathBuf;

use game_core::{Game, Level};

use crate::{flags, games};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Sim {
    /// The game, as in `nightcap sim last-hand`
    #[arg(value_parser = flags::one_of(playable()))]
    pub(super) game: &'static str,
    /// Seats at the table, as in `--players 4`: 2 to 4 in LAST HAND, 6 to 10 in Midnight Table
    #[arg(long, value_name = "N")]
    pub(super) players: Option<String>,
    /// How many matches to play, as in `--matches 100000`. By default 10000, or 200 of the story's
    /// nights
    #[arg(long, value_name = "N", value_parser = flags::whole(1..=1_000_000_000_000_u64))]
    pub(super) matches: Option<u64>,
    /// Decides every deal, as in `--seed 7`. Results are the same on any number of threads
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = flags::whole(0..=u64::MAX))]
    pub(super) seed: u64,
    /// Who plays every seat, as in `--ai expert`
    #[arg(long, value_name = "LEVEL", default_value = "casual", value_parser = flags::level())]
    pub(super) ai: Level,
    /// Who plays Midnight Table's Mafia seats, as in `--mafia expert`. Wins over --ai
    #[arg(long, value_name = "LEVEL", value_parser = flags::level())]
    pub(super) mafia: Option<Level>,
    /// Who plays seat 0, as in `--you random`. Wins over --mafia and --ai
    #[arg(long, value_name = "LEVEL", value_parser = flags::level())]
    pub(super) you: Option<Level>,
    /// LAST HAND's rules, as in `--rules cutthroat`: classic (the default) or cutthroat
    #[arg(long)]
    pub(super) rules: Option<String>,
    /// Seat 0's role in Midnight Table, as in `--role mafia`. By default it is dealt at random
    #[arg(long)]
    pub(super) role: Option<String>,
    /// The deck, as in `--deck after-hours`: standard (the default) or after-hours in Midnight
    /// Table; regular (the default), brawler, sharper, apothecary or high-roller in The Long Night
    #[arg(long)]
    pub(super) deck: Option<String>,
    /// The stake in The Long Night, as in `--stake 3`: 1 (the default) to 8, or to 5 in edition 1
    #[arg(long, value_name = "N")]
    pub(super) stake: Option<String>,
    /// The Long Night's rules, as in `--edition 1`: 1 or 2 (the default)
    #[arg(long, value_name = "N")]
    pub(super) edition: Option<String>,
    /// The player's level in The Long Night's edition 2, as in `--unlocks 0`: 0 to 20 (the default)
    #[arg(long, value_name = "N")]
    pub(super) unlocks: Option<String>,
    /// The ending that seat 0 steers the story toward, as in `--seek late-edition`. The summary
    /// lists them all
    #[arg(long, value_name = "ENDING")]
    pub(super) seek: Option<String>,
    /// How many threads play, as in `--threads 1`. By default, one for each core
    #[arg(long, value_name = "N", value_parser = flags::whole(1..=1024_usize))]
    pub(super) threads: Option<usize>,
    /// Print one JSON object in place of the table, as in `--json > summary.json`
    #[arg(long)]
    pub(super) json: bool,
    /// Write each match's record and events as a line of JSON, as in `--log matches.jsonl`. With
    /// `-` they go to standard output, and the summary to standard error
    #[arg(long, value_name = "FILE")]
    pub(super) log: Option<PathBuf>,
}

/// A case has one answer and no opponents, so there is nothing to measure.
fn playable() -> impl Iterator<Item = &'static str> {
    games::names().filter(|&id| id != cases::Attempt::ID)
}
