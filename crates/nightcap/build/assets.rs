//! Gathers the page's stylesheets, art and other asset files.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;

use crate::site::File;
use crate::styles;

/// Every stylesheet in one: the shell's, then the games', then their modes', so that each can
/// override those that it builds on.
pub(crate) fn stylesheet(assets: &Path) -> Result<String> {
    let mut sheets = files(&assets.join("css"), &["css"])?;
    let first = ["shell/", "last-hand/", "midnight/"];
    let rank = |sheet: &File| first.iter().take_while(|it| !sheet.path.starts_with(*it)).count();
    sheets.sort_by_key(rank);
    let sources = sheets.iter().map(|sheet| Ok((sheet.path.as_str(), sheet.text()?)));
    styles::compile(&sources.collect::<Result<Vec<_>>>()?)
}

/// Every picture as a line of `name<TAB>svg`. Together they compress to a third of their size apart.
pub(crate) fn art_bundle(assets: &Path) -> Result<String> {
    let line = |picture: &File| {
        let svg: Vec<_> = picture.text()?.lines().map(str::trim).collect();
        Ok(format!("{}\t{}\n", picture.path.trim_end_matches(".svg"), svg.join(" ")))
    };
    files(&assets.join("art"), &["svg"])?.iter().map(line).collect()
}

pub(crate) fn text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("can't read {}", path.display()))
}

/// The files under `folder` with one of `extensions`, in the order of their paths within it.
pub(crate) fn files(folder: &Path, extensions: &[&str]) -> Result<Vec<File>> {
    let mut found = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|own| extensions.iter().any(|wanted| own == *wanted)) {
            let steps = path.strip_prefix(folder)?.iter().map(|step| step.to_string_lossy());
            found.push(File::new(steps.collect::<Vec<_>>().join("/"), fs::read(&path)?));
        }
    }
    Ok(found)
}
