//! Where things are in the checkout, and running programs in it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies in the workspace")
}

/// Cargo's target folder, wherever it is set to be: this program lies in its `debug/`.
pub(crate) fn target_dir() -> Result<PathBuf> {
    Ok(env::current_exe()?.ancestors().nth(2).context("no target folder")?.to_owned())
}

/// The `nightcap` that cargo builds under a profile's folder.
pub(crate) fn binary(profile: &str) -> Result<PathBuf> {
    Ok(target_dir()?.join(profile).join(format!("nightcap{}", env::consts::EXE_SUFFIX)))
}

pub(crate) fn build_release() -> Result<PathBuf> {
    cargo("build --release --package nightcap").env_remove("NIGHTCAP_SITE").run()?;
    binary("release")
}

pub(crate) fn cargo(words: &str) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.current_dir(root()).args(words.split_whitespace());
    cargo
}

/// Running a command as a step that must succeed.
pub(crate) trait Step {
    /// Shows the command and its output.
    fn run(&mut self) -> Result<()>;

    /// Returns the command's standard output.
    fn read(&mut self) -> Result<String>;
}

impl Step for Command {
    fn run(&mut self) -> Result<()> {
        let line = command_line(self);
        eprintln!("$ {line}");
        let status = self.status().with_context(|| format!("can't start `{line}`"))?;
        ensure!(status.success(), "`{line}` failed");
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let line = command_line(self);
        let output = self.stderr(Stdio::inherit()).output();
        let output = output.with_context(|| format!("can't start `{line}`"))?;
        ensure!(output.status.success(), "`{line}` failed");
        Ok(String::from_utf8(output.stdout)?)
    }
}

fn command_line(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_stem().into_iter();
    let words: Vec<_> =
        program.chain(command.get_args()).map(|word| word.to_string_lossy()).collect();
    words.join(" ")
}
