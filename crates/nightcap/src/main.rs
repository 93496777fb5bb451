//! The `nightcap` command: it carries the site, and the tools that need no screen.

mod games;
mod serve;
mod site;

use std::process::ExitCode;

use clap::Parser;

use crate::serve::Serve;

/// Two single-player tabletop games for any browser. With no command, serves and opens them.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Serve the games and open the browser
    Serve(Serve),
}

fn main() -> ExitCode {
    let command = Cli::parse().command;
    let outcome = match command.unwrap_or_else(|| Command::Serve(Serve::parse_from(["serve"]))) {
        Command::Serve(serve) => serve.run(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
