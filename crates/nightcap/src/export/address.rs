//! The public address of an export, which its pages name.

use axum::http::Uri;

use crate::site::File;

/// The address without its fragment, fit to stand in an HTML attribute.
pub(super) fn parse(text: &str) -> Result<String, &'static str> {
    let address = text.trim().split('#').next().unwrap_or_default();
    let uri = address.parse::<Uri>().ok().filter(|_| !address.contains(['"', '<', '>']));
    let is_web = uri.is_some_and(|uri| matches!(uri.scheme_str(), Some("http" | "https")));
    is_web
        .then(|| address.replace('&', "&amp;"))
        .ok_or("it must begin with https:// or http://, and have no spaces or quotes")
}

pub(super) fn name_in(file: &File, address: &str) -> File {
    let (old, new) = match file.path {
        "index.html" => {
            ("<title>", format!("<link rel=\"canonical\" href=\"{address}\">\n<title>"))
        }
        "404.html" => ("href=\"/\"", format!("href=\"{address}\"")),
        _ => return *file,
    };
    let page = String::from_utf8_lossy(file.bytes).replacen(old, &new, 1);
    File { bytes: page.leak().as_bytes(), ..*file }
}
