//! Nightcap's chores, run as `cargo xtask TASK`.

mod bench;
mod browser;
mod check;
mod dist;
#[path = "../../crates/nightcap/build/notices.rs"]
mod notices;
mod sounds;
#[path = "../../crates/nightcap/build/toolchain.rs"]
mod toolchain;
mod train;
mod workspace;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Run the Rust tests, then the browser tests
    Test {
        /// Run only the browser tests, with these Playwright arguments, as in `site/offline`
        #[arg(allow_hyphen_values = true)]
        playwright: Vec<String>,
    },
    /// Check formatting, clippy for the host and for wasm32, and all JavaScript
    Lint,
    /// Pack the binary and the site into dist/
    Dist,
    /// Measure the engines' speed, the site's size and the page's work
    Bench {
        /// Measure only these
        #[arg(value_parser = bench::PARTS)]
        parts: Vec<String>,
    },
    /// Take the README's pictures from the real game
    Screenshots,
    /// Write every piece and effect into target/sounds/ as WAV files, and print their loudness
    Sounds,
    /// Refit LAST HAND's networks, in about five minutes
    Train {
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// Matches for each Expert to learn from; a forecast gets a third as many
        #[arg(long, default_value_t = 600_000)]
        matches: u32,
    },
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Test { playwright } => check::test(&playwright),
        Task::Lint => check::lint(),
        Task::Train { seed, matches } => train::run(seed, matches),
        Task::Sounds => sounds::run(),
        Task::Dist => dist::run(),
        Task::Bench { parts } => bench::run(&parts),
        Task::Screenshots => browser::run_tool("screenshots", &[]),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
