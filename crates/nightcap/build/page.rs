//! Compiles `web` to WebAssembly and generates the script that loads it.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::toolchain::{self, TARGET};
use crate::{Build, Mode};

pub(crate) struct Page {
    pub(crate) module: Vec<u8>,
    pub(crate) loader: String,
}

pub(crate) fn build(build: &Build) -> Result<Page> {
    let compiled = compile(build)?;
    let bound = build.out.join(if build.mode == Mode::Release { "release" } else { "debug" });
    let stamp = bound.join("stamp");
    if is_newer(&compiled, &stamp) || is_newer(&env::current_exe()?, &stamp) {
        bind(&compiled, &bound, build.mode).context("wasm-bindgen failed")?;
        fs::write(stamp, "bound")?;
    }
    Ok(Page {
        module: fs::read(bound.join("web.wasm"))?,
        loader: fs::read_to_string(bound.join("web.js"))?,
    })
}

fn compile(build: &Build) -> Result<PathBuf> {
    let target_dir = outer_target_dir(&build.out).join("site");
    let (profile, folder) = match build.mode {
        Mode::Debug => ("dev", "debug"),
        Mode::Release => ("web", "web"),
    };
    let rustc = toolchain::wasm_compiler(&target_dir, |news| println!("cargo::warning={news}"))?;
    let mut cargo = toolchain::wasm_cargo("build", &rustc, &target_dir);
    cargo.current_dir(&build.workspace).args(["--quiet", "--package", "web", "--profile", profile]);
    let status = cargo.status().context("can't run cargo")?;
    ensure!(status.success(), "the page did not compile");
    Ok(target_dir.join(TARGET).join(folder).join("web.wasm"))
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
        .remove_producers_section(true)
        .generate_output()?;
    fs::create_dir_all(bound)?;
    fs::write(bound.join("web.js"), output.js())?;
    output.wasm_mut().emit_wasm_file(bound.join("web.wasm"))
}

/// Also true when either file is missing.
pub(crate) fn is_newer(file: &Path, other: &Path) -> bool {
    let modified = |path: &Path| path.metadata().and_then(|metadata| metadata.modified()).ok();
    modified(file).zip(modified(other)).is_none_or(|(file, other)| file >= other)
}
