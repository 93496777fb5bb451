//! Builds the page and embeds it, so that `cargo run` needs nothing but Rust.

mod art;
mod assets;
mod embed;
mod notices;
mod page;
mod piece;
mod plan;
mod progress;
mod site;
mod split;
mod styles;
mod toolchain;

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, bail};

use crate::plan::{Build, Mode};

/// Overrides which site the binary carries: `debug`, `release` or `none`.
const SITE_VARIABLE: &str = "NIGHTCAP_SITE";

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
    watch_inputs()?;
    let build = Build { mode, workspace, out };
    // Brotli takes a while, and only a binary that players run gains by it.
    let compress = mode == Mode::Release && env::var("PROFILE")? == "release";
    embed::write(&build.out, &site::assemble(&build)?, compress)
}

/// The site may be made from any other crate.
fn watch_inputs() -> Result<()> {
    for file in [".cargo/config.toml", "Cargo.lock", "Cargo.toml"] {
        println!("cargo::rerun-if-changed=../../{file}");
    }
    for entry in fs::read_dir("..")? {
        let folder = entry?.path();
        if !folder.ends_with(env!("CARGO_PKG_NAME")) {
            println!("cargo::rerun-if-changed={}", folder.display());
        }
    }
    Ok(())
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
