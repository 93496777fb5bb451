//! Lays out the site.
//!
//! All that the page loads lies in one folder, named by a hash of the whole site. Those files can
//! be cached for good, and an `index.html` can only ever load the files that it was built with.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, Result};

use crate::{Build, Mode, assets, notices, page, toolchain};

/// The content security policy. It stands in `index.html`, so that it holds on any static host.
const POLICY: &str = include_str!("../src/policy.txt");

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

    fn under(self, folder: &str) -> Self {
        Self { path: format!("{folder}/{}", self.path), ..self }
    }
}

pub(crate) fn assemble(build: &Build) -> Result<Vec<File>> {
    let assets = build.workspace.join("crates/web/assets");
    let shell = assets.join("site");
    let offline = build.mode == Mode::Release;

    let loaded = loaded_files(build, &assets)?;
    let mut files = assets::files(&shell, &["png", "svg", "webmanifest"])?;
    let index = assets::text(&shell.join("index.html"))?
        .replace("%POLICY%", POLICY.trim())
        .replace("%OFFLINE%", &offline.to_string());
    let worker = assets::text(&shell.join(if offline { "sw.js" } else { "sw-debug.js" }))?;

    let mut hasher = DefaultHasher::new();
    (&loaded, &files, &index, &worker).hash(&mut hasher);
    let release = format!("app-{:016x}", hasher.finish());

    files.extend(loaded.into_iter().map(|file| file.under(&release)));
    let paths = files.iter().map(|file| file.path.as_str()).collect::<Vec<_>>().join(" ");
    let worker = worker.replace("%RELEASE%", &release).replace("%FILES%", &paths);
    files.push(File::new("index.html", index.replace("%RELEASE%", &release)));
    files.push(File::new("sw.js", worker));
    files.extend(licences(build, &assets)?.into_iter().map(|file| file.under("licenses")));
    Ok(files)
}

fn loaded_files(build: &Build, assets: &Path) -> Result<Vec<File>> {
    let page = page::build(build)?;
    let mut files = vec![
        File::new("art.txt", assets::art_bundle(assets)?),
        File::new("boot.js", assets::text(&assets.join("site/boot.js"))?),
        File::new("style.css", assets::stylesheet(assets)?),
        File::new("web.js", page.loader),
        File::new("web.wasm", page.module),
    ];
    for font in assets::files(&assets.join("fonts"), &["woff2"])? {
        files.push(font.under("fonts"));
    }
    Ok(files)
}

/// Nightcap's, its fonts' and its libraries'.
fn licences(build: &Build, assets: &Path) -> Result<Vec<File>> {
    let mut files = assets::files(&assets.join("fonts"), &["txt"])?;
    for path in notices::licence_files(&build.workspace)? {
        let name = path.strip_prefix(&build.workspace)?.display();
        files.push(File::new(format!("{name}.txt"), fs::read(&path)?));
    }
    let kept = build.out.join("THIRD-PARTY.txt");
    if page::is_newer(&build.workspace.join("Cargo.lock"), &kept) {
        fs::write(&kept, notices::third_party(&build.workspace, "web", toolchain::TARGET)?)?;
    }
    files.push(File::new("THIRD-PARTY.txt", fs::read(kept)?));
    Ok(files)
}
