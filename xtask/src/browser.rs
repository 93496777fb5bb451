//! The Node tools and the browsers that drive the page, fetched on first use.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::workspace::{self, Step};

/// Runs one of the programs in `e2e/tools/` against a release build.
pub(crate) fn run_tool(name: &str, arguments: &[String]) -> Result<()> {
    prepare()?;
    let binary = workspace::build_release()?;
    in_e2e("node", &format!("tools/{name}.js")).args(arguments).env("NIGHTCAP_BIN", binary).run()
}

/// Gets all that driving a browser needs.
pub(crate) fn prepare() -> Result<()> {
    install_packages()?;
    install_chromium()
}

pub(crate) fn install_packages() -> Result<()> {
    let listed =
        npm("ls").output().context("this needs Node 20 or later, with npm, on the PATH")?;
    if !listed.status.success() {
        npm("ci --no-audit --no-fund").run()?;
    }
    Ok(())
}

/// A program from one of the npm packages.
pub(crate) fn npx(words: &str) -> Command {
    npm(&format!("exec --no -- {words}"))
}

fn install_chromium() -> Result<()> {
    // Debian's headless shell is the quickest, so it is worth a try even beside a full Chromium.
    const SHELL: &str = "chromium-headless-shell";
    if env::var_os("CHROMIUM").is_none() && !is_installed(SHELL) && is_installed("apt-get") {
        apt_install(SHELL).unwrap_or_else(|_| eprintln!("Going on without {SHELL}."));
    }
    let found = || in_e2e("node", "support/has-chromium.js").read().is_ok();
    if found() {
        return Ok(());
    }
    ensure!(env::var_os("CHROMIUM").is_none(), "CHROMIUM is set, but names no file");
    eprintln!("Chromium was not found; installing it.");
    // Playwright's download needs no privileges. Where it can't be reached, Debian's package may be.
    let installed =
        npx("playwright install --no-shell chromium").run().or_else(|_| apt_install("chromium"));
    ensure!(
        installed.is_ok() && found(),
        "Chromium is missing and could not be installed. Install Chromium or Chrome with your \
         package manager, or set CHROMIUM to the path of one"
    );
    Ok(())
}

/// Firefox and WebKit with their drivers. Where they can't be had, their tests are skipped, except
/// in CI.
pub(crate) fn install_other_browsers() -> Result<()> {
    let programs = [
        ("firefox", "firefox-esr"),
        ("WebKitWebDriver", "webkit2gtk-driver"),
        ("xvfb-run", "xvfb xauth"),
    ];
    let missing = programs.iter().filter(|(program, _)| !is_installed(program));
    let packages: Vec<_> = missing.map(|&(_, package)| package).collect();
    if !packages.is_empty() {
        apt_install(&format!("--no-install-recommends {}", packages.join(" ")))?;
    }
    if !is_installed("geckodriver") {
        // Debian has no package of it. conda-forge's is quick, and Mozilla's crate takes minutes.
        let tools = tools()?;
        let mut conda = in_e2e("micromamba", "create --yes --quiet --channel conda-forge");
        conda.arg("--prefix").arg(&tools).arg("geckodriver").run().or_else(|_| {
            workspace::cargo("install --locked --debug geckodriver --root").arg(&tools).run()
        })?;
    }
    Ok(())
}

fn apt_install(packages: &str) -> Result<()> {
    in_e2e("apt-get", "update").run()?;
    in_e2e("apt-get", &format!("install --yes {packages}"))
        .env("DEBIAN_FRONTEND", "noninteractive")
        .run()
}

/// Where programs are installed for this checkout alone.
fn tools() -> Result<PathBuf> {
    Ok(workspace::target_dir()?.join("tools"))
}

/// The folders of `PATH`, and then this checkout's own.
pub(crate) fn program_folders() -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).chain(tools().map(|tools| tools.join("bin"))).collect()
}

fn is_installed(program: &str) -> bool {
    program_folders().iter().any(|folder| folder.join(program).exists())
}

fn npm(words: &str) -> Command {
    in_e2e(if cfg!(windows) { "npm.cmd" } else { "npm" }, words)
}

fn in_e2e(program: &str, words: &str) -> Command {
    let mut command = Command::new(program);
    command.current_dir(workspace::root().join("e2e")).args(words.split_whitespace());
    command
}
