//! `dist`: an archive of the binary with its licences, and a zip of the site.

use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::notices;
use crate::workspace::{self, Step, root};

const RELEASE: &str = concat!("nightcap-", env!("CARGO_PKG_VERSION"));

pub(crate) fn run() -> Result<()> {
    let binary = workspace::build_release()?;
    let staging = workspace::target_dir()?.join("staging");
    if staging.exists() {
        fs::remove_dir_all(&staging)?;
    }
    let dist = root().join("dist");
    fs::create_dir_all(&dist)?;

    let site = staging.join("site");
    Command::new(&binary).arg("export").arg(&site).read()?;
    let site_archive = dist.join(format!("{RELEASE}-site.zip"));
    zip(&site, &site_archive)?;

    let name = format!("{RELEASE}-{ARCH}-{OS}");
    let package = staging.join(&name);
    add_licences(&package, &site)?;
    fs::copy(&binary, package.join(binary.file_name().context("the binary has no name")?))?;
    fs::copy(root().join("README.md"), package.join("README.md")).context("README.md")?;
    let binary_archive = dist.join(format!("{name}.tar.gz"));
    tar(&package, &name, &binary_archive)?;

    println!("{}\n{}", binary_archive.display(), site_archive.display());
    Ok(())
}

/// The binary carries the site, and has libraries of its own besides.
fn add_licences(package: &Path, site: &Path) -> Result<()> {
    fs::create_dir_all(package)?;
    let of_site = site.join("licenses");
    for licence in notices::licence_files(&of_site)? {
        fs::copy(&licence, package.join(licence.strip_prefix(&of_site)?))?;
    }
    let host = Command::new("rustc").args(["--print", "host-tuple"]).read()?;
    let libraries = fs::read_to_string(of_site.join("THIRD-PARTY.txt"))?
        + &notices::third_party(root(), "nightcap", host.trim())?;
    Ok(fs::write(package.join("THIRD-PARTY.txt"), libraries)?)
}

/// The folder's contents with no folder around them, as itch.io expects.
fn zip(folder: &Path, archive: &Path) -> Result<()> {
    let mut writer = ZipWriter::new(File::create(archive)?);
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            writer
                .start_file_from_path(path.strip_prefix(folder)?, SimpleFileOptions::default())?;
            io::copy(&mut File::open(path)?, &mut writer)?;
        }
    }
    writer.finish()?;
    Ok(())
}

fn tar(folder: &Path, name: &str, archive: &Path) -> Result<()> {
    let mut writer = tar::Builder::new(GzEncoder::new(File::create(archive)?, Compression::best()));
    writer.mode(tar::HeaderMode::Deterministic);
    writer.append_dir_all(name, folder)?;
    writer.into_inner()?.finish()?;
    Ok(())
}
