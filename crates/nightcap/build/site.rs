//! Lays out the site.
//!
//! All that the page loads lies in one folder, named by a hash of the whole site. Those files can
//! be cached for good, and an `index.html` can only ever load the files that it was built with.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::art::Art;
use crate::{Build, Mode, assets, notices, page, styles, toolchain};

/// The content security policy. It stands in `index.html`, so that it holds on any static host.
const POLICY: &str = include_str!("../src/policy.txt");
const FONTS: &str = "shell/browser/fonts";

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

    /// As `sw.js` lists it: with the hash that a download must have.
    fn listed(&self) -> String {
        format!("{}#sha256-{}", self.path, BASE64_STANDARD.encode(Sha256::digest(&self.bytes)))
    }
}

pub(crate) fn assemble(build: &Build) -> Result<Vec<File>> {
    let crates = build.workspace.join("crates");
    let shell = crates.join("site/static");
    let offline = build.mode == Mode::Release;

    let art = Art::read(&crates)?;
    let loaded = loaded_files(build, &crates, &art)?;
    let mut files = assets::files(&shell, &["png", "svg", "webmanifest"])?;
    let lobby = art.inline(&assets::text(&shell.join("lobby.html"))?).context("lobby.html")?;
    let index = assets::text(&shell.join("index.html"))?
        .replace("%POLICY%", POLICY.trim())
        .replace("%OFFLINE%", &offline.to_string())
        .replace("%LOBBY%", lobby.trim());
    let mut worker = assets::text(&shell.join(if offline { "sw.js" } else { "sw-debug.js" }))?;

    let mut hasher = DefaultHasher::new();
    (&loaded, &files, &index, &worker).hash(&mut hasher);
    let release = format!("app-{:016x}", hasher.finish());

    files.extend(loaded.into_iter().map(|file| file.under(&release)));
    if offline {
        let list = files.iter().map(File::listed).collect::<Vec<_>>().join(" ");
        worker = worker.replace("%RELEASE%", &release).replace("%FILES%", &list);
    }
    files.push(File::new("index.html", index.replace("%RELEASE%", &release)));
    files.push(File::new("sw.js", worker));
    files.extend(licences(build, &crates)?.into_iter().map(|file| file.under("licenses")));
    Ok(files)
}

fn loaded_files(build: &Build, crates: &Path, art: &Art) -> Result<Vec<File>> {
    let mut files = styles::bundles(crates)?;
    files.push(File::new("boot.js", assets::text(&crates.join("site/static/boot.js"))?));
    files.extend(page::build(build)?);
    files.extend(art.bundles());
    for font in assets::files(&crates.join(FONTS), &["woff2"])? {
        files.push(font.under("fonts"));
    }
    Ok(files)
}

/// Nightcap's, its fonts' and its libraries'.
fn licences(build: &Build, crates: &Path) -> Result<Vec<File>> {
    let mut files = assets::files(&crates.join(FONTS), &["txt"])?;
    for path in notices::licence_files(&build.workspace)? {
        let name = path.strip_prefix(&build.workspace)?.display();
        files.push(File::new(format!("{name}.txt"), fs::read(&path)?));
    }
    let kept = build.out.join("THIRD-PARTY.txt");
    if page::is_newer(&build.workspace.join("Cargo.lock"), &kept) {
        fs::write(&kept, notices::third_party(&build.workspace, "site", toolchain::TARGET)?)?;
    }
    files.push(File::new("THIRD-PARTY.txt", fs::read(kept)?));
    Ok(files)
}
