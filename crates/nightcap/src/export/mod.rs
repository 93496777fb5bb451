//! `nightcap export`: the site as files for any static host.

mod address;
mod manifest;
mod replace;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use self::manifest::Manifest;
use self::replace::replace;
use crate::site::{self, File};

#[derive(clap::Args)]
pub(crate) struct Export {
    /// The folder to write, as in `nightcap export public`. An earlier export in it is replaced,
    /// and no other file is touched
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Where players will find the site, as in `--address https://example.com/nightcap/`. Shared
    /// links then lead there, whatever folder the host serves it from
    #[arg(long, value_name = "URL", value_parser = address::parse)]
    address: Option<String>,
}

impl Export {
    pub(crate) fn run(self) -> Result<()> {
        let (files, name) = (site::files()?, self.folder.display());
        let files = match &self.address {
            Some(address) => {
                &files.iter().map(|file| address::name_in(file, address)).collect::<Vec<_>>()
            }
            None => files,
        };
        export(files, &self.folder).with_context(|| format!("can't export to {name}"))?;
        Ok(writeln!(io::stdout(), "Wrote {} files to {name}", files.len())?)
    }
}

fn export(files: &[File], folder: &Path) -> Result<()> {
    ensure!(folder.is_dir() || !folder.exists(), "it is a file, not a folder");
    let current = Manifest::of(files);
    // Both exports' files count as ours until the end, so that an interrupted one can be run again.
    let ours = Manifest::read(folder)?.joined(&current);
    for file in files {
        ensure!(
            is_vacant(folder, file.path) || ours.owns(folder, file.path),
            "{} would replace something that Nightcap didn't write, or that has been edited. Move \
             that away, or choose another folder",
            file.path
        );
    }

    fs::create_dir_all(folder)?;
    ours.write(folder)?;
    // The earlier export works until `index.html` changes, and by then the new one is whole.
    let mut in_order: Vec<_> = files.iter().collect();
    in_order.sort_by_key(|file| ["index.html", "sw.js"].iter().position(|last| *last == file.path));
    for file in in_order {
        replace(folder, file.path, file.bytes).with_context(|| file.path)?;
    }
    for path in ours.paths() {
        if !files.iter().any(|file| file.path == path) && ours.owns(folder, path) {
            remove(folder, path).with_context(|| path.to_owned())?;
        }
    }
    current.write(folder)
}

/// Whether nothing lies at `path`, and nothing but folders on the way to it.
fn is_vacant(folder: &Path, path: &str) -> bool {
    let found = |path: &Path| folder.join(path).symlink_metadata().ok();
    found(Path::new(path)).is_none()
        && parents(path).all(|parent| found(parent).is_none_or(|entry| entry.is_dir()))
}

/// Removes a file, and the folders that this leaves empty.
fn remove(folder: &Path, path: &str) -> io::Result<()> {
    fs::remove_file(folder.join(path))?;
    parents(path).try_for_each(|parent| fs::remove_dir(folder.join(parent))).ok();
    Ok(())
}

fn parents(path: &str) -> impl Iterator<Item = &Path> {
    Path::new(path).ancestors().skip(1).filter(|parent| !parent.as_os_str().is_empty())
}

#[cfg(test)]
mod tests;
