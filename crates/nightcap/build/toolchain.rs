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
/// What the outer cargo and clippy set for the host, which must not reach the page's build.
const HOST_VARIABLES: [&str; 6] = [
    "CARGO_CFG_",
    "CARGO_ENCODED_RUSTFLAGS",
    "CARGO_FEATURE_",
    "OUT_DIR",
    "RUSTC_WORKSPACE_WRAPPER",
    "RUSTFLAGS",
];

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
    let has_rustup = succeeds(Command::new("rustup").arg("--version").stderr(Stdio::null()));
    bail!("the page needs Rust's WebAssembly target. {}", advice(has_rustup))
}

pub(crate) fn advice(has_rustup: bool) -> String {
    if has_rustup {
        format!("Install it with: rustup target add {TARGET}")
    } else {
        format!(
            "Install {TARGET} from where your Rust came: it is libstd-rust-dev-wasm32 in Debian, \
             rust-std-static-{TARGET} in Fedora and rust-wasm in Arch. Or put micromamba on the \
             PATH, and the build fetches a compiler of its own"
        )
    }
}

/// A cargo command for the page, which writes only to `target_dir`: an outer cargo holds the lock
/// on the usual folders. The target's flags in `.cargo/config.toml` shut out any `[build]` flags.
pub(crate) fn wasm_cargo(verb: &str, rustc: &Path, target_dir: &Path) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    for (name, _) in env::vars_os() {
        if HOST_VARIABLES.iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            cargo.env_remove(name);
        }
    }
    cargo.args([verb, "--target", TARGET, "--target-dir"]).arg(target_dir);
    cargo.env("CARGO_BUILD_BUILD_DIR", target_dir).env("RUSTC", rustc);
    cargo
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
