//! The SVG art, which arrives a folder at a time. A name is a path under a crate's `art`, without
//! `.svg`.

use std::cell::{OnceCell, RefCell};

use super::browser;

struct Piece {
    name: String,
    svg: String,
    url: OnceCell<String>,
}

thread_local! {
    static PIECES: RefCell<Vec<&'static Piece>> = const { RefCell::new(Vec::new()) };
}

/// Takes bundles: a line for each piece, with a tab between its name and its SVG. Parts of the site
/// share bundles, so a piece may come again.
pub fn add(bundle: &str) {
    PIECES.with_borrow_mut(|all| {
        for (name, svg) in bundle.lines().filter_map(|line| line.split_once('\t')) {
            if !all.iter().any(|piece| piece.name == name) {
                let (name, svg) = (name.to_owned(), svg.to_owned());
                all.push(Box::leak(Box::new(Piece { name, svg, url: OnceCell::new() })));
            }
        }
    });
}

fn piece(name: &str) -> &'static Piece {
    let found = PIECES.with_borrow(|all| all.iter().copied().find(|piece| piece.name == name));
    found.unwrap_or_else(|| panic!("there is no art named {name} in the folders that are loaded"))
}

pub fn svg(name: &str) -> &'static str {
    &piece(name).svg
}

/// An address for `src` or `url()`. It lasts for the visit, and says nothing of what it shows.
pub fn url(name: &str) -> &'static str {
    let piece = piece(name);
    piece.url.get_or_init(|| browser::blob_url(&piece.svg, "image/svg+xml"))
}
