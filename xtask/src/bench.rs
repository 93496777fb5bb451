//! `bench`: the engines' speed here, then the site's size and work in `e2e/tools/bench.js`.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::browser;
use crate::workspace::{self, Step};

pub(crate) const PARTS: [&str; 7] = ["moves", "sizes", "loading", "script", "drawing", "bots", "memory"];
/// Each game at its smallest and its largest table.
const TABLES: [(&str, &str); 4] =
    [("last-hand", "2"), ("last-hand", "4"), ("midnight-table", "6"), ("midnight-table", "10")];
const RUNS: usize = 5;

pub(crate) fn run(parts: &[String]) -> Result<()> {
    if parts.is_empty() || parts.iter().any(|part| part == "moves") {
        report_moves()?;
    }
    if parts == ["moves"] { Ok(()) } else { browser::run_tool("bench", parts) }
}

fn report_moves() -> Result<()> {
    let binary = workspace::build_release()?;
    println!(
        "Random moves on one core, median of {RUNS} runs (goal: at least 12 million a second)"
    );
    for (game, players) in TABLES {
        let runs = (0..RUNS).map(|_| moves_a_second(&binary, game, players));
        let mut speeds = runs.collect::<Result<Vec<_>>>()?;
        speeds.sort_by(f64::total_cmp);
        println!("  {game:<15}{players:>3} seats {:>6.1} million", speeds[RUNS / 2] / 1e6);
    }
    Ok(())
}

fn moves_a_second(binary: &Path, game: &str, players: &str) -> Result<f64> {
    let output = Command::new(binary)
        .args(["sim", game, "--players", players])
        .args(["--ai", "random", "--threads", "1", "--matches", "200000", "--json"])
        .read()?;
    let summary: Value = serde_json::from_str(&output)?;
    let number = |key: &str| summary[key].as_f64().with_context(|| format!("sim gave no {key}"));
    Ok(number("moves")? / number("seconds")?)
}
