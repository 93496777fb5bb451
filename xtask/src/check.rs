//! `lint` and `test`. Their profiles and folders are chosen so that they share what they compile.

use std::process::Command;
use std::{env, iter, thread};

use anyhow::Result;

use crate::browser::{self, npx};
use crate::toolchain;
use crate::workspace::{self, Step, cargo};

const SHIPPED_SCRIPTS: &str = "../crates/site/static";
const STYLESHEETS: &str = "../crates/**/styles/**/*.css";

pub(crate) fn lint() -> Result<()> {
    cargo("fmt --all --check").run()?;

    browser::install_packages()?;
    npx(&format!("prettier --log-level warn --check . {SHIPPED_SCRIPTS}/*.js {STYLESHEETS}"))
        .run()?;
    npx("eslint --max-warnings 0").run()?;
    for project in ["tsconfig.json", "tsconfig.worker.json"] {
        npx(&format!("tsc --project {SHIPPED_SCRIPTS}/{project}")).run()?;
    }

    cargo("clippy --locked --workspace --all-targets -- --deny warnings")
        .env("NIGHTCAP_SITE", "none")
        .run()?;
    clippy_for_the_page()?.run()
}

/// Clippy also checks each crate of the workspace that `site` uses, so this covers every page.
fn clippy_for_the_page() -> Result<Command> {
    let target_dir = workspace::target_dir()?.join("site");
    let rustc = toolchain::wasm_compiler(&target_dir, |news| eprintln!("{news}"))?;
    let mut clippy = toolchain::wasm_cargo("clippy", &rustc, &target_dir);
    clippy.current_dir(workspace::root());
    clippy.args(
        "--locked --package site --features split --profile web -- --deny warnings"
            .split_whitespace(),
    );
    // A private compiler needs its own clippy, which cargo finds first on the path.
    if let Some(programs) = rustc.parent().filter(|_| rustc.is_absolute()) {
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = iter::once(programs.to_owned()).chain(env::split_paths(&path));
        clippy.env("PATH", env::join_paths(folders)?);
    }
    Ok(clippy)
}

/// Tests run in a debug binary, for its overflow checks, that carries the site as it ships.
pub(crate) fn test(playwright: &[String]) -> Result<()> {
    let mut rust = cargo("test --locked --workspace");
    if !playwright.is_empty() {
        rust.arg("--no-run");
    }
    // Installing mostly waits for the network, so it goes on beside the compiling.
    let installing = thread::spawn(install_browsers);
    let tested = rust.env("NIGHTCAP_SITE", "release").run();
    tested.and(installing.join().expect("installing doesn't panic"))?;
    npx("playwright test")
        .args(playwright)
        .env("PATH", env::join_paths(browser::program_folders())?)
        .env("NIGHTCAP_BIN", workspace::binary("debug")?)
        .run()
}

fn install_browsers() -> Result<()> {
    browser::prepare()?;
    if let Err(cause) = browser::install_other_browsers() {
        eprintln!("warning: can't install Firefox and WebKit with their drivers: {cause:#}");
    }
    Ok(())
}
