//! The SVG art, which arrives as one bundle. A name is a path under `assets/art`, without `.svg`.

use std::cell::OnceCell;

use super::browser;

struct Piece {
    name: &'static str,
    svg: &'static str,
    url: OnceCell<String>,
}

thread_local! {
    static PIECES: OnceCell<&'static [Piece]> = const { OnceCell::new() };
}

/// Takes the bundle: a line for each piece, with a tab between its name and its SVG.
pub fn install(bundle: String) {
    let lines = bundle.leak().lines().filter_map(|line| line.split_once('\t'));
    let pieces: Vec<_> =
        lines.map(|(name, svg)| Piece { name, svg, url: OnceCell::new() }).collect();
    PIECES.with(|installed| installed.get_or_init(|| pieces.leak()).len());
}

fn piece(name: &str) -> &'static Piece {
    let pieces = PIECES.with(|pieces| pieces.get().copied()).unwrap_or_default();
    let found = pieces.iter().find(|piece| piece.name == name);
    found.unwrap_or_else(|| panic!("there is no art named {name}"))
}

pub fn svg(name: &str) -> &'static str {
    piece(name).svg
}

/// An address for `src` or `url()`. It lasts for the visit, and says nothing of what it shows.
pub fn url(name: &str) -> &'static str {
    let piece = piece(name);
    piece.url.get_or_init(|| browser::blob_url(piece.svg, "image/svg+xml"))
}
