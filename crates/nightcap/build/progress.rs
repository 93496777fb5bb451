//! Tells the terminal how the page's build is going. Cargo keeps a build script's output to itself
//! until the script has ended, which takes minutes the first time.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command, Stdio};

const TERMINAL: &str = if cfg!(windows) { "CONOUT$" } else { "/dev/tty" };

/// Prints a line in cargo's style, over cargo's progress bar. Without a terminal it does nothing.
pub(crate) fn show(verb: &str, what: &str) {
    if let Ok(mut terminal) = File::options().write(true).open(TERMINAL) {
        writeln!(terminal, "\r\x1b[K\x1b[1;36m{verb:>12}\x1b[0m {what}").ok();
    }
}

/// Runs an inner cargo, shows each crate that it begins, and says whether it succeeded.
pub(crate) fn relay(cargo: &mut Command) -> io::Result<bool> {
    let mut child = cargo.env("CARGO_TERM_COLOR", "never").stderr(Stdio::piped()).spawn()?;
    for line in BufReader::new(child.stderr.take().expect("it is piped")).lines() {
        let line = line?;
        match line.trim_start().strip_prefix("Compiling ").and_then(|it| it.split(' ').next()) {
            Some("site") => show("Linking", "the page, which is the longest step"),
            Some(name) => show("Compiling", &format!("{name} for the page")),
            None => eprintln!("{line}"),
        }
    }
    Ok(child.wait()?.success())
}
