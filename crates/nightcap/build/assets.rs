//! Reads the page's asset files.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;

#[derive(Hash)]
pub(crate) struct File {
    pub(crate) path: String,
    pub(crate) bytes: Vec<u8>,
}

impl File {
    pub(crate) fn new(path: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), bytes: bytes.into() }
    }

    pub(crate) fn text(&self) -> Result<&str> {
        str::from_utf8(&self.bytes).with_context(|| format!("{} is not UTF-8", self.path))
    }

    pub(crate) fn under(self, folder: &str) -> Self {
        Self { path: format!("{folder}/{}", self.path), ..self }
    }
}

/// The first step of a path from [`files`].
pub(crate) fn top_folder(path: &str) -> &str {
    path.split('/').next().unwrap_or_default()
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

/// The files in every crate's folder named `kind`, each with the name of that crate's own folder.
pub(crate) fn of_crates(crates: &Path, kind: &str, extension: &str) -> Result<Vec<(String, File)>> {
    let mut found = Vec::new();
    for entry in WalkDir::new(crates).min_depth(1).max_depth(2).sort_by_file_name() {
        let entry = entry?;
        let folder = entry.path().join(kind);
        if folder.is_dir() {
            let owner = entry.file_name().to_string_lossy();
            let files = files(&folder, &[extension])?;
            found.extend(files.into_iter().map(|file| (owner.to_string(), file)));
        }
    }
    Ok(found)
}
