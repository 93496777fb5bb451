//! `bench`: the engines' speed here, then the site's size and work in `e2e/tools/bench.js`.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::browser;
use crate::workspace::{self, Step};

pub(crate) const PARTS: [&str; 8] =
    ["moves", "sizes", "loading", "script", "drawing", "bots", "memory", "chapters"];
/// Each game at its smallest and its largest table.
const TABLES: [&str; 4] = [
    "last-hand --players 2",
    "last-hand --players 4",
    "midnight-table --players 6",
    "midnight-table --players 10",
];
/// These have no goal.
const MODES: [&str; 2] = ["midnight-table --deck after-hours", "long-night"];
const RUNS: usize = 5;

pub(crate) fn run(parts: &[String]) -> Result<()> {
    if parts.is_empty() || parts.iter().any(|part| part == "moves") {
        report_moves()?;
    }
    if parts == ["moves"] { Ok(()) } else { browser::run_tool("bench", parts) }
}

fn report_moves() -> Result<()> {
    let binary = workspace::build_release()?;
    println!("Random moves a second on one core, median of {RUNS} runs");
    for (tables, matches, goal) in
        [(&TABLES[..], 200_000, "   goal: at least 12"), (&MODES[..], 20_000, "")]
    {
        for table in tables {
            let runs = (0..RUNS).map(|_| moves_a_second(&binary, table, matches));
            let mut speeds = runs.collect::<Result<Vec<_>>>()?;
            speeds.sort_by(f64::total_cmp);
            println!("  {table:<36}{:>6.1} million{goal}", speeds[RUNS / 2] / 1e6);
        }
    }
    Ok(())
}

fn moves_a_second(binary: &Path, table: &str, matches: u32) -> Result<f64> {
    let words = format!("sim {table} --ai random --threads 1 --matches {matches} --json");
    let output = Command::new(binary).args(words.split_whitespace()).read()?;
    let summary: Value = serde_json::from_str(&output)?;
    let number = |key: &str| summary[key].as_f64().with_context(|| format!("sim gave no {key}"));
    Ok(number("moves")? / number("seconds")?)
}
