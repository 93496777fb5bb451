//! The licence texts of the libraries that are compiled into what we ship.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::workspace::{Step, cargo};

/// The arguments that select a shipped package in `cargo tree`.
pub(crate) struct Product(&'static str);

pub(crate) const PAGE: Product = Product("--package web --target wasm32-unknown-unknown");
pub(crate) const COMMAND: Product = Product("--package nightcap");

/// Each distinct licence text once, under the libraries that carry it.
pub(crate) fn third_party(products: &[Product]) -> Result<String> {
    let shipped = libraries_in(products)?;
    let metadata: Value = serde_json::from_str(&cargo("metadata --format-version 1").read()?)?;
    let mut holders: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in metadata["packages"].as_array().context("cargo listed no packages")? {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let library = format!("{} v{}", field("name"), field("version"));
        if !shipped.contains(&library) {
            continue;
        }
        let folder =
            Path::new(field("manifest_path")).parent().context("a package has no folder")?;
        let texts = licence_files(folder)?.into_iter().map(fs::read_to_string);
        let mut texts = texts.collect::<Result<Vec<_>, _>>()?;
        if texts.is_empty() {
            texts.push(format!("Under {}: see {}", field("license"), field("repository")));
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
    Ok(found)
}

/// As `name vVERSION`. Our own crates are followed by their path, so they match no library.
fn libraries_in(products: &[Product]) -> Result<BTreeSet<String>> {
    let mut libraries = BTreeSet::new();
    for Product(selection) in products {
        let tree = cargo(&format!("tree --edges normal,no-proc-macro --prefix none {selection}"))
            .read()?;
        libraries.extend(tree.lines().map(str::to_owned));
    }
    Ok(libraries)
}
