//! The part of the page's address after `#`.

use percent_encoding::percent_decode_str;

/// An address such as `#/last-hand?players=4`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    /// A game's id, or anything else for the lobby.
    pub place: String,
    pub parameters: Vec<(String, String)>,
}

impl Address {
    /// Any text is an address: what makes no sense leads to the lobby or is named later.
    pub fn parse(fragment: &str) -> Self {
        let (place, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let parameters = query.split('&').filter(|pair| !pair.is_empty()).map(|pair| {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            (decode(name).to_ascii_lowercase(), decode(value))
        });
        Self {
            place: place.trim_matches(['#', '/']).to_ascii_lowercase(),
            parameters: parameters.collect(),
        }
    }
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().trim().to_owned()
}
