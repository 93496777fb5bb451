//! The list that an export leaves beside its files, by which the next one knows them.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path};

use anyhow::{Context, Result};

use super::replace::replace;
use crate::site::File;

pub(super) const NAME: &str = ".nightcap-export";
const HEADING: &str =
    "# Written by `nightcap export`, which may replace these files and no others.";

/// Paths, each with a checksum, so that a file stops being ours once somebody edits it.
#[derive(Default)]
pub(super) struct Manifest(BTreeSet<(String, u32)>);

impl Manifest {
    pub(super) fn of(files: &[File]) -> Self {
        Self(files.iter().map(|file| (file.path.to_owned(), crc32fast::hash(file.bytes))).collect())
    }

    pub(super) fn read(folder: &Path) -> Result<Self> {
        let path = folder.join(NAME);
        if path.symlink_metadata().is_err() {
            return Ok(Self::default());
        }
        let manifest = fs::read_to_string(path).ok().and_then(|text| Self::parse(&text));
        manifest.with_context(|| format!("{NAME} in it is damaged. Choose an empty folder"))
    }

    fn parse(text: &str) -> Option<Self> {
        let entry = |line: &str| {
            let (checksum, path) = line.split_once(' ')?;
            let stays_inside =
                Path::new(path).components().all(|step| matches!(step, Component::Normal(_)));
            stays_inside.then_some((path.to_owned(), u32::from_str_radix(checksum, 16).ok()?))
        };
        text.strip_prefix(HEADING)?.trim().lines().map(entry).collect::<Option<_>>().map(Self)
    }

    pub(super) fn write(&self, folder: &Path) -> Result<()> {
        let lines: String =
            self.0.iter().map(|(path, checksum)| format!("{checksum:08x} {path}\n")).collect();
        Ok(replace(folder, NAME, format!("{HEADING}\n{lines}").as_bytes())?)
    }

    pub(super) fn joined(self, other: &Self) -> Self {
        Self(&self.0 | &other.0)
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(path, _)| path.as_str())
    }

    /// Whether `path` holds a plain file, just as an export wrote it.
    pub(super) fn owns(&self, folder: &Path, path: &str) -> bool {
        let file = folder.join(path);
        let is_listed = |bytes: Vec<u8>| self.0.contains(&(path.into(), crc32fast::hash(&bytes)));
        file.symlink_metadata().is_ok_and(|entry| entry.is_file())
            && fs::read(file).is_ok_and(is_listed)
    }
}
