//! Compiles `site` to WebAssembly, and generates the script that binds it to the browser.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::assets::File;
use crate::plan::{Build, Mode};
use crate::split::{Parts, split};
use crate::toolchain::{self, TARGET};
use crate::{assets, progress};

/// Into how many stores LLVM may unroll a copy. One makes the code a sixteenth smaller with brotli.
const UNROLLED_COPIES: &str = "--max-store-memcpy";

/// The module with its script, and the files of a release's parts.
pub(crate) fn build(build: &Build) -> Result<(Vec<File>, Parts)> {
    let compiled = compile(build)?;
    let bound = build.out.join(if build.mode == Mode::Release { "release" } else { "debug" });
    let listed = bound.join("parts.json");
    if is_newer(&compiled, &listed) || is_newer(&env::current_exe()?, &listed) {
        fs::remove_dir_all(&bound).ok();
        fs::create_dir_all(&bound)?;
        let (module, parts) = match build.mode {
            Mode::Debug => (compiled, Parts::new()),
            Mode::Release => {
                progress::show("Splitting", "the page into parts");
                let parts = split(&compiled, &bound).context("can't split the module")?;
                fs::remove_file(bound.join("chunks.js"))?;
                (bound.join("site.wasm"), parts)
            }
        };
        bind(&module, &bound, build.mode).context("wasm-bindgen failed")?;
        fs::write(&listed, serde_json::to_string(&parts)?)?;
    }
    Ok((assets::files(&bound, &["js", "wasm"])?, serde_json::from_str(&assets::text(&listed)?)?))
}

fn compile(build: &Build) -> Result<PathBuf> {
    let target_dir = outer_target_dir(&build.out).join("site");
    let (profile, folder) = match build.mode {
        Mode::Debug => ("dev", "debug"),
        Mode::Release => ("web", "web"),
    };
    let rustc = toolchain::wasm_compiler(&target_dir, |news| println!("cargo::warning={news}"))?;
    let mut cargo = toolchain::wasm_cargo("rustc", &rustc, &target_dir);
    cargo.current_dir(&build.workspace).args(["--package", "site", "--profile", profile]);
    if build.mode == Mode::Release {
        cargo.arg("--config").arg(hide_local_paths()?);
        // The splitter follows the relocations to see what each part reaches.
        cargo.args(["--features", "split", "--", "-Clink-arg=--emit-relocs"]);
        if has_llvm_option(&rustc, UNROLLED_COPIES) {
            cargo.arg(format!("-Cllvm-args={UNROLLED_COPIES}=1"));
        }
    }
    ensure!(progress::relay(&mut cargo).context("can't run cargo")?, "the page did not compile");
    Ok(target_dir.join(TARGET).join(folder).join("site.wasm"))
}

/// Each release of LLVM has its own options, and refuses any other.
fn has_llvm_option(rustc: &Path, option: &str) -> bool {
    let asked = Command::new(rustc).arg("-Cllvm-args=--help-hidden").output();
    asked.is_ok_and(|answer| String::from_utf8_lossy(&answer.stdout).contains(option))
}

/// A setting under which panic messages name a library's file, and not where the builder keeps it.
fn hide_local_paths() -> Result<String> {
    let home = env::home_dir().unwrap_or_default();
    let cargo_home = env::var_os("CARGO_HOME").map_or_else(|| home.join(".cargo"), PathBuf::from);
    let registries = fs::read_dir(cargo_home.join("registry/src")).into_iter().flatten().flatten();
    let mut registries: Vec<_> = registries.map(|entry| entry.path()).collect();
    registries.sort();
    // The last prefix that matches counts.
    let folders = [home, cargo_home].into_iter().chain(registries).filter(|it| it.is_absolute());
    let flags: Vec<_> =
        folders.map(|it| format!("--remap-path-prefix={}=", it.display())).collect();
    Ok(format!("target.{TARGET}.rustflags={}", serde_json::to_string(&flags)?))
}

/// `out` lies in `<target>/<profile>/build/`.
fn outer_target_dir(out: &Path) -> &Path {
    out.ancestors().skip_while(|folder| !folder.ends_with("build")).nth(2).unwrap_or(out)
}

fn bind(compiled: &Path, bound: &Path, mode: Mode) -> Result<()> {
    let mut output = Bindgen::new()
        .input_path(compiled)
        .web(true)?
        .typescript(false)
        .omit_default_module_path(true)
        .demangle(mode == Mode::Debug)
        .remove_name_section(mode == Mode::Release)
        .keep_lld_exports(mode == Mode::Release)
        .remove_producers_section(true)
        .generate_output()?;
    fs::write(bound.join("site.js"), output.js())?;
    output.wasm_mut().emit_wasm_file(bound.join("site.wasm"))
}

/// Also true when either file is missing.
pub(crate) fn is_newer(file: &Path, other: &Path) -> bool {
    let modified = |path: &Path| path.metadata().and_then(|metadata| metadata.modified()).ok();
    modified(file).zip(modified(other)).is_none_or(|(file, other)| file >= other)
}
