//! The part of the page's address after `#`.

use percent_encoding::percent_decode_str;

use crate::utc_day::UtcDay;

const PACE: &str = "pace";
/// What a link takes along when it ends a sentence, or stands in brackets or quotes.
const PUNCTUATION: [char; 13] = ['.', ',', ';', ':', '!', '?', ')', ']', '>', '\'', '"', '’', '”'];

/// An address such as `#/last-hand?players=4`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    /// A game's id, or anything else for the lobby.
    pub place: String,
    pub parameters: Vec<(String, String)>,
    /// The whole link, if it is a challenge's. The parameters are then those of its table.
    pub challenge: Option<String>,
}

impl Address {
    /// Any text is an address: what makes no sense leads to the lobby or is named later.
    pub fn parse(fragment: &str) -> Self {
        // Chat and mail wrap a long link, and may quote each line of it.
        let mut unwrapped = decode(fragment);
        unwrapped.retain(|character| character.is_ascii_graphic() && character != '>');
        let address = Self::split(&unwrapped);
        if !address.has("challenge") {
            return Self::split(fragment);
        }
        // Where a link stops before its moves, its last value may have lost digits.
        let (pace, mut table): (Vec<_>, Vec<_>) =
            address.parameters.into_iter().partition(|(name, _)| name == PACE);
        let moves = table.iter().position(|(name, _)| name == "moves");
        table.truncate(moves.unwrap_or(table.len() - 1));
        table.retain(|(name, _)| name != "challenge");
        table.extend(pace);
        Self { parameters: table, challenge: Some(unwrapped), ..address }
    }

    fn split(fragment: &str) -> Self {
        let (place, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let parameters = query.split('&').filter(|pair| !pair.is_empty()).map(|pair| {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            (decode(name).to_ascii_lowercase(), decode(value))
        });
        let (mut place, mut parameters) = (decode(place), parameters.collect::<Vec<_>>());
        let end = match parameters.last_mut() {
            Some((name, value)) if value.is_empty() => name,
            Some((_, value)) => value,
            None => &mut place,
        };
        // Three dots say that the link was cut, and what is left might deal another table.
        if !end.contains("...") {
            end.truncate(end.trim_end_matches(PUNCTUATION).len());
        }
        let place = place.trim_matches(['#', '/']).to_ascii_lowercase();
        Self { place, parameters, challenge: None }
    }

    pub fn has(&self, parameter: &str) -> bool {
        self.parameters.iter().any(|(name, _)| name == parameter)
    }

    /// As text, with only what decides the table.
    pub(crate) fn table(&self) -> String {
        let options = self.parameters.iter().filter(|(name, _)| name != PACE);
        let options: Vec<_> = options.map(|(name, value)| format!("{name}={value}")).collect();
        format!("#/{}?{}", self.place, options.join("&"))
    }

    /// The deck that it names, in lower case.
    pub fn deck(&self) -> Option<String> {
        let deck = self.parameters.iter().rfind(|(name, _)| name == "deck");
        deck.map(|(_, deck)| deck.to_ascii_lowercase())
    }

    /// Whether it asks for a setup, and not just for the way to `mode`.
    pub fn presets(&self, mode: &str) -> bool {
        let names_mode = self.deck().as_deref() == Some(deck_of(&self.place, mode));
        self.parameters.len() > usize::from(names_mode)
    }

    /// The way to `mode`, where several share the address `place`.
    pub fn of_mode(place: &str, mode: &str) -> String {
        format!("#/{place}?deck={}", deck_of(place, mode))
    }

    /// The way to a mode's daily of `day`.
    pub fn of_daily(place: &str, mode: &str, day: UtcDay) -> String {
        match place == mode {
            true => format!("#/{place}?date={day}"),
            false => format!("{}&date={day}", Self::of_mode(place, mode)),
        }
    }
}

fn deck_of<'a>(place: &str, mode: &'a str) -> &'a str {
    if place == mode { "standard" } else { mode }
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().trim().to_owned()
}
