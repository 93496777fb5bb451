//! Spreads a run over the threads, a batch at a time.
//!
//! Each batch is logged in match order and then dropped, so neither the results nor the memory
//! depend on the threads or on the length of the run.

use std::io::{self, Write};
use std::ops::Range;
use std::time::{Duration, Instant};

use game_core::{Bot, Record};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use serde::Serialize;

use super::figures::Figures;
use super::plan::Plan;
use super::tally::Tally;
use crate::games::Known;

/// Batches double until they take about this long, so that progress moves at any speed of play.
const BATCH_TIME: Duration = Duration::from_millis(100);
/// The most matches whose log lines are held at once.
const LOGGED_BATCH: u64 = 256;
/// Shorter runs show no progress.
const QUIET_TIME: Duration = Duration::from_millis(500);

#[derive(Serialize)]
#[serde(bound = "")]
struct LogLine<'a, G: Bot> {
    record: &'a Record<G>,
    events: &'a [G::Event],
}

#[derive(Default)]
struct Batch<F> {
    tally: Tally,
    figures: F,
    lines: Vec<Vec<u8>>,
}

pub(super) fn play<G: Known>(
    plan: &Plan<G>,
    matches: u64,
    mut log: Option<impl Write>,
) -> io::Result<(Tally, G::Figures)> {
    let progress = progress_bar(matches);
    let largest = if log.is_some() { LOGGED_BATCH } else { matches };
    let mut size = rayon::current_num_threads() as u64;
    let (mut tally, mut figures) = (Tally::default(), G::Figures::default());
    while tally.matches < matches {
        let started = Instant::now();
        let numbers = tally.matches..matches.min(tally.matches + size);
        let batch = play_batch(plan, numbers, log.is_some());
        tally.merge(batch.tally);
        figures.merge(batch.figures);
        if let Some(log) = &mut log {
            batch.lines.iter().try_for_each(|line| log.write_all(line))?;
        }
        if started.elapsed() < BATCH_TIME {
            size = largest.min(size * 2);
        }
        if progress.elapsed() > QUIET_TIME {
            progress.set_position(tally.matches);
        }
    }
    Ok((tally, figures))
}

fn play_batch<G: Known>(plan: &Plan<G>, numbers: Range<u64>, logged: bool) -> Batch<G::Figures> {
    let add = |mut batch: Batch<G::Figures>, number| {
        let played = if logged {
            let mut events = Vec::new();
            let played = plan.play(number, &mut |_, event| events.push(event));
            let line = LogLine { record: played.record(), events: &events };
            let mut line = serde_json::to_vec(&line).expect("records and events are plain data");
            line.push(b'\n');
            batch.lines.push(line);
            played
        } else {
            plan.play(number, &mut |_, _| {})
        };
        batch.tally.add(&played);
        batch.figures.add(&played);
        batch
    };
    numbers.into_par_iter().fold(Batch::default, add).reduce(Batch::default, |mut first, second| {
        first.tally.merge(second.tally);
        first.figures.merge(second.figures);
        first.lines.extend(second.lines);
        first
    })
}

/// Drawn on standard error, and only if that is a terminal.
fn progress_bar(matches: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {human_pos} of {human_len}, {eta} left");
    ProgressBar::new(matches)
        .with_style(style.expect("the template is a constant"))
        .with_finish(ProgressFinish::AndClear)
}
