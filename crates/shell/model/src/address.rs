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

    /// The deck that it names, in lower case.
    pub fn deck(&self) -> Option<String> {
        let deck = self.parameters.iter().rfind(|(name, _)| name == "deck");
        deck.map(|(_, deck)| deck.to_ascii_lowercase())
    }

    /// Whether it asks for a setup, and not just for the way to `mode`.
    pub fn presets(&self, mode: &str) -> bool {
        self.parameters.len() > usize::from(self.deck().as_deref() == Some(mode))
    }
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().trim().to_owned()
}
