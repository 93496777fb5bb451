//! Answers a request from the embedded files. Nothing here reads the disk.

use axum::body::Body;
use axum::http::{HeaderMap, Method, Request, Response, StatusCode, header};

use crate::site::{File, POLICY};

/// The `Server` header, by which a second Nightcap knows the first.
pub(super) const SERVER: &str = "nightcap";

pub(super) fn respond(files: &[File], request: &Request<Body>) -> Response<Body> {
    let response = Response::builder()
        .header(header::SERVER, SERVER)
        .header(header::CONTENT_SECURITY_POLICY, POLICY)
        .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
        // A sandboxed frame has no origin, so even its own files are foreign to it.
        .header(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*");
    let path = match request.uri().path().strip_prefix('/') {
        None | Some("") => "index.html",
        Some(path) => path,
    };
    let response = if !matches!(*request.method(), Method::GET | Method::HEAD) {
        let refusal = response.status(StatusCode::METHOD_NOT_ALLOWED);
        refusal.header(header::ALLOW, "GET, HEAD").body(Body::empty())
    } else if let Some(file) = files.iter().find(|file| file.path == path) {
        let caching = if file.is_immutable() { "max-age=31536000, immutable" } else { "no-cache" };
        let found = response
            .header(header::CONTENT_TYPE, file.media_type())
            .header(header::CACHE_CONTROL, caching)
            .header(header::VARY, "Accept-Encoding");
        match file.encoded.iter().find(|(encoding, _)| accepts(request.headers(), encoding)) {
            Some(&(name, bytes)) => found.header(header::CONTENT_ENCODING, name).body(bytes.into()),
            None => found.body(file.bytes.into()),
        }
    } else {
        let page = files.iter().find(|file| file.path == "404.html").map(|file| file.bytes);
        let missing = response.status(StatusCode::NOT_FOUND).header(header::REFRESH, "0; url=/");
        let missing = missing.header(header::CONTENT_TYPE, "text/html; charset=utf-8");
        missing.body(page.unwrap_or_default().into())
    };
    response.expect("the headers are constants")
}

fn accepts(headers: &HeaderMap, encoding: &str) -> bool {
    let lists = headers.get_all(header::ACCEPT_ENCODING).iter();
    lists.filter_map(|list| list.to_str().ok()).flat_map(|list| list.split(',')).any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let refused = weight.trim().trim_start_matches("q=").parse() == Ok(0.0);
        name.trim().eq_ignore_ascii_case(encoding) && !refused
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn encoding_for(accepted: &str) -> Option<String> {
        let encoded: &[(&str, &[u8])] = &[("br", b"b"), ("gzip", b"gz")];
        let files = [File { path: "index.html", bytes: b"plain", encoded }];
        let request = Request::get("/").header(header::ACCEPT_ENCODING, accepted);
        let response = respond(&files, &request.body(Body::empty()).unwrap());
        response.headers().get(header::CONTENT_ENCODING).map(|name| name.to_str().unwrap().into())
    }

    #[test]
    fn the_smallest_accepted_encoding_is_sent() {
        assert_eq!(encoding_for("gzip, deflate, br, zstd").as_deref(), Some("br"));
        assert_eq!(encoding_for("GZIP;q=0.5").as_deref(), Some("gzip"));
        assert_eq!(encoding_for("br;q=0, gzip").as_deref(), Some("gzip"));
        assert_eq!(encoding_for("identity"), None);
    }
}
