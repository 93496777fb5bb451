//! Finds a compiler that has the WebAssembly target, fetching the target if it must.
//!
//! `xtask` includes this file too, to lint with the compiler that builds the page.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, bail};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";
/// A release for which conda-forge has both the compiler and the target.
const CONDA_RUST: &str = "1.96.0";

/// The usual compiler if it has the target or rustup can add it, else conda-forge's, which
/// is kept in `target_dir`. What gets installed is told to `say`.
pub(crate) fn wasm_compiler(target_dir: &Path, say: fn(&str)) -> Result<PathBuf> {
    let own = PathBuf::from(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    let prefix = target_dir.join("toolchain");
    let programs = if cfg!(windows) { prefix.join("Library") } else { prefix.clone() }.join("bin");
    let private = programs.join("rustc");

    if let Some(ready) = [&own, &private].into_iter().find(|rustc| has_target(rustc)) {
        return Ok(ready.clone());
    }
    if succeeds(Command::new("rustup").args(["target", "add", TARGET])) && has_target(&own) {
        say(&format!("added the {TARGET} target with rustup"));
        return Ok(own);
    }
    if install_from_conda(&prefix) && has_target(&private) {
        say(&format!("installed Rust with the {TARGET} target in {}", prefix.display()));
        return Ok(private);
    }
    bail!("the page needs Rust's WebAssembly target. Install it with: rustup target add {TARGET}")
}

fn has_target(rustc: &Path) -> bool {
    let asked = Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output();
    asked.is_ok_and(|answer| Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir())
}

fn install_from_conda(prefix: &Path) -> bool {
    succeeds(
        Command::new("micromamba")
            .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
            .arg(prefix)
            .args([format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")]),
    )
}

fn succeeds(command: &mut Command) -> bool {
    command.stdout(Stdio::null()).status().is_ok_and(|status| status.success())
}
