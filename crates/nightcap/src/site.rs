//! The site that the build script embedded.

use anyhow::{Result, ensure};

/// The content security policy that the games run under.
pub(crate) const POLICY: &str = include_str!("policy.txt").trim_ascii();

static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/site.rs"));

#[derive(Clone, Copy)]
pub(crate) struct File {
    /// Relative to the site's root, with `/` between folders.
    pub(crate) path: &'static str,
    pub(crate) bytes: &'static [u8],
    /// The same bytes by content encoding, smallest first.
    pub(crate) encoded: &'static [(&'static str, &'static [u8])],
}

pub(crate) fn files() -> Result<&'static [File]> {
    ensure!(!FILES.is_empty(), "this binary has no site: it was built with NIGHTCAP_SITE=none");
    Ok(FILES)
}

impl File {
    /// Whether the path holds the site's hash, so that its bytes can never change.
    pub(crate) fn is_immutable(&self) -> bool {
        self.path.starts_with("app-")
    }

    pub(crate) fn media_type(&self) -> &'static str {
        match self.path.rsplit('.').next() {
            Some("css") => "text/css; charset=utf-8",
            Some("html") => "text/html; charset=utf-8",
            Some("jpg") => "image/jpeg",
            Some("js") => "text/javascript; charset=utf-8",
            Some("png") => "image/png",
            Some("svg") => "image/svg+xml",
            Some("txt") => "text/plain; charset=utf-8",
            Some("wasm") => "application/wasm",
            Some("webmanifest") => "application/manifest+json",
            Some("woff2") => "font/woff2",
            _ => "application/octet-stream",
        }
    }
}
