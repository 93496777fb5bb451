//! The `nightcap` command: it carries the site, and the tools that need no screen.

mod case;
mod export;
mod flags;
mod games;
mod replay;
mod serve;
mod sim;
mod site;

use std::io;
use std::process::ExitCode;

use clap::Parser;

/// Two single-player tabletop games for any browser. With no command, serves and opens them.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    listen: serve::Listen,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Serve the games and open the browser
    Serve(serve::Serve),
    /// Write the games as a static site
    Export(export::Export),
    /// Print a saved match as a transcript
    Replay(replay::Replay),
    /// Play matches with no screen and sum them up
    Sim(Box<sim::Sim>),
    /// Print a deduction puzzle, with its proof or as JSON
    Case(case::Case),
}

fn main() -> ExitCode {
    let cli: Cli = flags::parse_in_any_case();
    let outcome = match cli.command {
        None => cli.listen.serve(None),
        Some(Command::Serve(serve)) => serve.run(),
        Some(Command::Export(export)) => export.run(),
        Some(Command::Replay(replay)) => replay.run(),
        Some(Command::Sim(sim)) => sim.run(),
        Some(Command::Case(case)) => case.run(),
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A reader such as `head` has all that it wants.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
