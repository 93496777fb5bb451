//! Compiles `web` to WebAssembly, splits a release by mode, and generates the scripts that load it.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::site::File;
use crate::toolchain::{self, TARGET};
use crate::{Build, Mode, assets};

/// The module, the chunks of a release, and their loaders.
pub(crate) fn build(build: &Build) -> Result<Vec<File>> {
    let compiled = compile(build)?;
    let bound = build.out.join(if build.mode == Mode::Release { "release" } else { "debug" });
    let stamp = bound.join("stamp");
    if is_newer(&compiled, &stamp) || is_newer(&env::current_exe()?, &stamp) {
        fs::remove_dir_all(&bound).ok();
        fs::create_dir_all(&bound)?;
        let module = match build.mode {
            Mode::Debug => compiled,
            Mode::Release => split(&compiled, &bound).context("can't split the module")?,
        };
        bind(&module, &bound, build.mode).context("wasm-bindgen failed")?;
        fs::write(stamp, "bound")?;
    }
    assets::files(&bound, &["js", "wasm"])
}

fn compile(build: &Build) -> Result<PathBuf> {
    let target_dir = outer_target_dir(&build.out).join("site");
    let (profile, folder) = match build.mode {
        Mode::Debug => ("dev", "debug"),
        Mode::Release => ("web", "web"),
    };
    let rustc = toolchain::wasm_compiler(&target_dir, |news| println!("cargo::warning={news}"))?;
    let mut cargo = toolchain::wasm_cargo("rustc", &rustc, &target_dir);
    cargo.current_dir(&build.workspace).args([
        "--quiet",
        "--package",
        "site",
        "--profile",
        profile,
    ]);
    if build.mode == Mode::Release {
        // The splitter follows the relocations to see what each mode reaches.
        cargo.args(["--features", "split", "--", "-Clink-arg=--emit-relocs"]);
    }
    let status = cargo.status().context("can't run cargo")?;
    ensure!(status.success(), "the page did not compile");
    Ok(target_dir.join(TARGET).join(folder).join("site.wasm"))
}

/// `out` lies in `<target>/<profile>/build/`.
fn outer_target_dir(out: &Path) -> &Path {
    out.ancestors().skip_while(|folder| !folder.ends_with("build")).nth(2).unwrap_or(out)
}

/// Writes the chunks and their loader into `bound`, and returns what is left of the module.
fn split(compiled: &Path, bound: &Path) -> Result<PathBuf> {
    let (whole, rest) = (fs::read(compiled)?, bound.join("site.wasm"));
    let mut options = wasm_split_cli_support::Options::new(&whole);
    options.output_dir = bound;
    options.main_out_path = &rest;
    options.main_module = "./site.js";
    // Not the default, whose leading underscore makes GitHub Pages leave the file out.
    options.link_name = "./chunks.js";
    let split = wasm_split_cli_support::transform(options).map_err(|error| anyhow!("{error:#}"))?;

    // Written anew, a chunk loses its names and the padding that the linker left in its numbers.
    let mut bare = walrus::ModuleConfig::new();
    bare.generate_name_section(false).generate_producers_section(false);
    for chunk in &split.split_modules {
        bare.parse_file(chunk)?.emit_wasm_file(chunk)?;
    }
    Ok(rest)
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
