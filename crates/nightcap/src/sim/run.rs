//! Plays the matches that `sim` was asked for, and prints their summary.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Error, Result, anyhow};
use serde::Serialize;

use super::batches;
use super::figures::Figures;
use super::flags::Sim;
use super::plan::Plan;
use super::summary::Summary;
use crate::games::{self, Job, Known};

impl Sim {
    pub(crate) fn run(self) -> Result<()> {
        let game = games::game_of(self.game);
        let deck = self.deck.as_deref().filter(|_| game == self.game);
        games::find(game, deck.into_iter().chain([self.game])).context("there is no such game")?(
            self,
        )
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

        let matches = self.matches.unwrap_or(G::USUAL_MATCHES);
        let started = Instant::now();
        let counts = threads.install(|| batches::play(&plan, matches, log));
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
