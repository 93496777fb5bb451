//! Builds the page and embeds it, so that `cargo run` needs nothing but Rust.

mod assets;
mod embed;
mod minify;
mod page;
mod shrink;
mod site;
mod toolchain;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

/// Overrides which site the binary carries: `debug`, `release` or `none`.
const SITE_VARIABLE: &str = "NIGHTCAP_SITE";

/// All that the site is made from, relative to the workspace.
const INPUTS: [&str; 8] = [
    ".cargo/config.toml",
    "Cargo.lock",
    "Cargo.toml",
    "crates/last-hand",
    "crates/midnight-table",
    "crates/shell-model",
    "crates/table",
    "crates/web",
];

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    /// Quick to rebuild, with names in stack traces and no service worker.
    Debug,
    /// Small, compressed and able to play offline.
    Release,
}

struct Build {
    mode: Mode,
    workspace: PathBuf,
    out: PathBuf,
}

fn main() {
    if let Err(error) = run() {
        for line in format!("{error:#}").lines() {
            println!("cargo::error={line}");
        }
    }
}

fn run() -> Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").context("OUT_DIR is not set")?);
    let Some(mode) = mode()? else {
        return embed::write(&out, &[], false);
    };
    let package = env::current_dir()?;
    let workspace = package.ancestors().nth(2).context("the workspace is missing")?.to_owned();
    for input in INPUTS {
        println!("cargo::rerun-if-changed={}", Path::new("../..").join(input).display());
    }
    let build = Build { mode, workspace, out };
    embed::write(&build.out, &site::assemble(&build)?, mode == Mode::Release)
}

fn mode() -> Result<Option<Mode>> {
    println!("cargo::rerun-if-env-changed={SITE_VARIABLE}");
    match env::var(SITE_VARIABLE).or_else(|_| env::var("PROFILE"))?.as_str() {
        "debug" => Ok(Some(Mode::Debug)),
        "release" => Ok(Some(Mode::Release)),
        "none" => Ok(None),
        other => bail!("{SITE_VARIABLE} can't be “{other}”: it must be debug, release or none"),
    }
}
