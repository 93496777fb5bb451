//! `nightcap sim`: bots play many matches through the real rules, to measure balance and strength.

mod batches;
mod figures;
mod long_night;
mod plan;
mod report;
mod summary;
mod tally;

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Error, Result, anyhow};
use game_core::{Game, Level};
use serde::Serialize;

pub(crate) use self::figures::Figures;
pub(crate) use self::long_night::Runs;
use self::plan::Plan;
use self::summary::Summary;
use crate::flags;
use crate::games::{self, Job, Known};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Sim {
    /// The game, as in `nightcap sim last-hand`
    #[arg(value_parser = flags::one_of(playable()))]
    game: &'static str,
    /// Seats at the table, as in `--players 4`: 2 to 4 in LAST HAND, 6 to 10 in Midnight Table
    #[arg(long, value_name = "N")]
    players: Option<String>,
    /// How many matches to play, as in `--matches 100000`
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    #[arg(value_parser = flags::whole(1..=1_000_000_000_000_u64))]
    matches: u64,
    /// Decides every deal, as in `--seed 7`. Results are the same on any number of threads
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = flags::whole(0..=u64::MAX))]
    seed: u64,
    /// Who plays every seat, as in `--ai expert`
    #[arg(long, value_name = "LEVEL", default_value = "casual", value_parser = flags::level())]
    ai: Level,
    /// Who plays Midnight Table's Mafia seats, as in `--mafia expert`. Wins over --ai
    #[arg(long, value_name = "LEVEL", value_parser = flags::level())]
    mafia: Option<Level>,
    /// Who plays seat 0, as in `--you random`. Wins over --mafia and --ai
    #[arg(long, value_name = "LEVEL", value_parser = flags::level())]
    you: Option<Level>,
    /// LAST HAND's rules, as in `--rules cutthroat`: classic (the default) or cutthroat
    #[arg(long)]
    rules: Option<String>,
    /// Seat 0's role in Midnight Table, as in `--role mafia`. By default it is dealt at random
    #[arg(long)]
    role: Option<String>,
    /// The deck, as in `--deck after-hours`: standard (the default) or after-hours in Midnight
    /// Table; regular (the default), brawler or sharper in The Long Night
    #[arg(long)]
    deck: Option<String>,
    /// The stake in The Long Night, as in `--stake 3`: 1 (the default) to 5
    #[arg(long, value_name = "N")]
    stake: Option<String>,
    /// How many threads play, as in `--threads 1`. By default, one for each core
    #[arg(long, value_name = "N", value_parser = flags::whole(1..=1024_usize))]
    threads: Option<usize>,
    /// Print one JSON object in place of the table, as in `--json > summary.json`
    #[arg(long)]
    json: bool,
    /// Write each match's record and events as a line of JSON, as in `--log matches.jsonl`. With
    /// `-` they go to standard output, and the summary to standard error
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
}

/// A case has one answer and no opponents, so there is nothing to measure.
fn playable() -> impl Iterator<Item = &'static str> {
    games::ids::<Sim>().filter(|&id| id != cases::Attempt::ID)
}

impl Sim {
    pub(crate) fn run(self) -> Result<()> {
        let modes = self.deck.as_deref().into_iter().chain([self.game]);
        games::find(self.game, modes).context("there is no such game")?(self)
    }

    fn logs_to_stdout(&self) -> bool {
        self.log.as_deref() == Some(Path::new("-"))
    }

    /// Only standard output may close quietly. With any other log, the summary is still awaited.
    fn log_error(&self, error: io::Error) -> Error {
        if self.logs_to_stdout() {
            Error::new(error).context("can't write the log")
        } else {
            anyhow!("can't write the log, so the run stopped: {error}")
        }
    }

    fn open_log(&self) -> Result<Option<Box<dyn Write + Send>>> {
        Ok(match &self.log {
            None => None,
            Some(_) if self.logs_to_stdout() => Some(Box::new(io::stdout())),
            Some(path) => Some(Box::new(File::create(path).with_context(|| {
                format!("--log needs a file that can be written, and {} can't", path.display())
            })?)),
        })
    }
}

#[derive(Serialize)]
struct Json<F> {
    #[serde(flatten)]
    summary: Summary,
    #[serde(flatten)]
    figures: F,
}

impl Job for Sim {
    fn run_for<G: Known>(self) -> Result<()> {
        let plan = Plan::<G>::new(&self)?;
        let threads = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0));
        let threads = threads.build().context("can't start the threads: try fewer --threads")?;
        // Opened last, so that a run that can't start doesn't cost an existing log.
        let log = self.open_log()?;

        let started = Instant::now();
        let counts = threads.install(|| batches::play(&plan, self.matches, log));
        let (tally, figures) = counts.map_err(|error| self.log_error(error))?;
        let summary = Summary::new(&plan, &tally, started.elapsed());

        let text = if self.json {
            serde_json::to_string(&Json { summary, figures })?
        } else {
            format!("{summary}\n\n{}", figures.report()).trim_end().to_owned()
        };
        let mut out: Box<dyn Write> =
            if self.logs_to_stdout() { Box::new(io::stderr()) } else { Box::new(io::stdout()) };
        Ok(writeln!(out, "{text}")?)
    }
}
