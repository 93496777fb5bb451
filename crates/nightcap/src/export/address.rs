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
    let page = String::from_utf8_lossy(file.bytes);
    let page = match file.path {
        // Chat apps fetch a preview only from an absolute address.
        "index.html" => page
            .replacen(
                "<title>",
                &format!("<link rel=\"canonical\" href=\"{address}\">\n<title>"),
                1,
            )
            .replacen("\"preview.jpg\"", &format!("\"{}/preview.jpg\"", folder(address)), 1),
        "404.html" => page.replacen("href=\"/\"", &format!("href=\"{address}\""), 1),
        _ => return *file,
    };
    File { bytes: page.leak().as_bytes(), ..*file }
}

/// Where the site's files lie, with no `/` at the end.
fn folder(address: &str) -> &str {
    let page = address.split('?').next().unwrap_or_default();
    page.trim_end_matches("/index.html").trim_end_matches('/')
}
