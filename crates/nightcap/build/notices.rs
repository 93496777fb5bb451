//! The licence texts of the libraries that are compiled into what we ship.
//!
//! `xtask` includes this file too, for the binary's own libraries.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// Each distinct licence text once, under those libraries of `package` that carry it.
pub(crate) fn third_party(workspace: &Path, package: &str, target: &str) -> Result<String> {
    let edges = "--edges normal,no-proc-macro --prefix none";
    let tree = ask_cargo(workspace, &format!("tree {edges} -p {package} --target {target}"))?;
    // As `name vVERSION`. Our own crates are followed by their path, so they match no library.
    let shipped: BTreeSet<_> = tree.lines().collect();
    let metadata = format!("metadata --format-version 1 --filter-platform {target}");
    let metadata: Value = serde_json::from_str(&ask_cargo(workspace, &metadata)?)?;

    let mut holders: BTreeMap<String, Vec<String>> = BTreeMap::new();
    let rust = mit_licence(workspace, "The Rust Project Contributors")?;
    holders.insert(rust, vec!["Rust's standard library, and the libraries inside it".to_owned()]);
    for package in metadata["packages"].as_array().context("cargo listed no packages")? {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let library = format!("{} v{}", field("name"), field("version"));
        if !shipped.contains(library.as_str()) {
            continue;
        }
        let folder =
            Path::new(field("manifest_path")).parent().context("a package has no folder")?;
        let texts = licence_files(folder)?.into_iter().map(fs::read_to_string);
        let mut texts = texts.collect::<Result<Vec<_>, _>>()?;
        if texts.is_empty() {
            // Some packages leave their licence's text out.
            ensure!(field("license").contains("MIT"), "{library} has no licence text");
            let authors =
                package["authors"].as_array().into_iter().flatten().flat_map(Value::as_str);
            let names: Vec<_> = authors.flat_map(|author| author.split(" <").next()).collect();
            let holder = if names.is_empty() {
                format!("the authors of {}", field("repository"))
            } else {
                names.join(", ")
            };
            texts.push(mit_licence(workspace, &holder)?);
        }
        for text in texts {
            holders.entry(text.trim().to_owned()).or_default().push(library.clone());
        }
    }
    let section = |(text, libraries): (String, Vec<String>)| {
        format!("{}\n{}\n\n{text}\n\n", "=".repeat(80), libraries.join("\n"))
    };
    Ok(holders.into_iter().map(section).collect())
}

/// The terms of our own MIT licence, under another holder.
fn mit_licence(workspace: &Path, holder: &str) -> Result<String> {
    let ours = fs::read_to_string(workspace.join("LICENSE-MIT"))?;
    let terms = ours.find("Permission is hereby granted").context("LICENSE-MIT has no terms")?;
    Ok(format!("MIT License\n\nCopyright (c) {holder}\n\n{}", ours[terms..].trim()))
}

pub(crate) fn licence_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        let is_licence = ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start));
        if is_licence && entry.path().is_file() {
            found.push(entry.path());
        }
    }
    found.sort();
    Ok(found)
}

fn ask_cargo(workspace: &Path, words: &str) -> Result<String> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.current_dir(workspace).args(words.split_whitespace()).args(["--color", "never"]);
    let output = cargo.output().context("can't run cargo")?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "`cargo {words}` failed: {complaint}");
    Ok(String::from_utf8(output.stdout)?)
}
