//! Lays out the site.
//!
//! All that the page loads lies in one folder, named by a hash of the whole site. Those files can
//! be cached for good, and an `index.html` can only ever load the files that it was built with.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::art::Art;
use crate::assets::File;
use crate::plan::{Build, Mode};
use crate::{assets, notices, page, split, styles, toolchain};

/// The content security policy. It stands in `index.html`, so that it holds on any static host.
const POLICY: &str = include_str!("../src/policy.txt");
const FONTS: &str = "shell/browser/fonts";

/// A file as `sw.js` lists it: with the hash that a download must have.
fn listed(file: &File) -> String {
    format!("{}#sha256-{}", file.path, BASE64_STANDARD.encode(Sha256::digest(&file.bytes)))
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
        let list = files.iter().map(listed).collect::<Vec<_>>().join(" ");
        worker = worker.replace("%RELEASE%", &release).replace("%FILES%", &list);
    }
    files.push(File::new("index.html", index.replace("%RELEASE%", &release)));
    files.push(File::new("sw.js", worker));
    // Only chat apps fetch it, so it is not kept for offline play.
    files.push(File::new("preview.jpg", fs::read(shell.join("preview.jpg"))?));
    files.push(File::new("404.html", assets::text(&shell.join("404.html"))?));
    files.extend(licences(build, &crates)?.into_iter().map(|file| file.under("licenses")));
    Ok(files)
}

fn loaded_files(build: &Build, crates: &Path, art: &Art) -> Result<Vec<File>> {
    let mut files = styles::bundles(crates)?;
    let text = |name| assets::text(&crates.join("site/static").join(name));
    let (code, mut parts) = page::build(build)?;
    files.extend(code);
    files.push(File::new("chunks.js", split::loaders(&text("chunks.js")?, &parts)));
    for (part, assets) in serde_json::from_str::<split::Parts>(&text("parts.json")?)? {
        parts.entry(part).or_default().extend(assets);
    }
    let boot = text("files.js")?.replace("%PARTS%", &serde_json::to_string(&parts)?);
    files.push(File::new("boot.js", boot + &text("boot.js")?));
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
    if [build.workspace.join("Cargo.lock"), env::current_exe()?]
        .iter()
        .any(|it| page::is_newer(it, &kept))
    {
        fs::write(&kept, notices::third_party(&build.workspace, "site", toolchain::TARGET)?)?;
    }
    files.push(File::new("THIRD-PARTY.txt", fs::read(kept)?));
    Ok(files)
}
