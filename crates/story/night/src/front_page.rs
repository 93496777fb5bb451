//! The newspaper that a night ends on.

use club::Character;

use crate::memory::Memory;
use crate::reading::remark_on;
use crate::script::{self, Backdrop, Condition, Entry, fill, halves};
use crate::{Deed, Ending};

const QUOTES: usize = 2;
/// In bytes. A shorter last sentence is quoted with the one before it.
const SHORTEST_QUOTE: usize = 17;

#[derive(Clone, Debug, PartialEq)]
pub struct FrontPage {
    pub ending: Ending,
    /// Above the ending's title: "You called time".
    pub eyebrow: &'static str,
    /// Below it.
    pub blurb: &'static str,
    pub masthead: &'static str,
    pub weather: &'static str,
    pub price: &'static str,
    pub edition: &'static str,
    pub dateline: &'static str,
    pub headline: &'static str,
    pub standfirst: &'static str,
    /// Heads the culprits' pictures and the paragraphs.
    pub murder: Item,
    /// Each with "the lamp" or "the glass".
    pub culprits: [(Character, &'static str); 2],
    pub paragraphs: Vec<String>,
    /// A small advertisement.
    pub notice: Item,
    pub picture: Backdrop,
    pub caption: &'static str,
    pub quotes_heading: &'static str,
    pub quotes: Vec<Quote>,
    pub column_heading: &'static str,
    /// News of the mornings that the player knows, each beside its keepsake.
    pub column: Vec<(Character, Item)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    pub heading: &'static str,
    pub text: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quote {
    pub who: Character,
    /// Without quotation marks.
    pub text: &'static str,
    /// What they are to the player, such as "saved".
    pub label: &'static str,
}

impl Item {
    fn new(text: &'static str) -> Self {
        let (heading, text) = halves(text);
        Self { heading, text }
    }
}

impl FrontPage {
    pub(crate) fn new(memory: &Memory, [lamp, glass]: [Character; 2]) -> Self {
        let all = |key, subject| {
            let entries = script::words("front page", key);
            entries.filter(move |entry| memory.allows(entry, subject)).map(|entry| entry.text)
        };
        let one = |key| all(key, None).next().unwrap_or_default();
        let news = |who: Character| Some((who, Item::new(all(who.id(), Some(who)).next()?)));
        let blanks = [("a", lamp.name()), ("b", glass.name()), ("quote", confession(glass))];
        let stock = [Character::Morrow, Character::Vega].map(|who| {
            let (text, label) = halves(one(who.id()));
            Quote { who, text, label }
        });
        let ending = memory.ending();
        Self {
            ending,
            eyebrow: one("eyebrow"),
            blurb: one("blurb"),
            masthead: one("masthead"),
            weather: one("weather"),
            price: one("price"),
            edition: one("edition"),
            dateline: one("dateline"),
            headline: one("headline"),
            standfirst: one("standfirst"),
            murder: Item::new(one("murder")),
            culprits: [(lamp, one("lamp")), (glass, one("glass"))],
            paragraphs: all("paragraph", None).map(|text| fill(text, &blanks)).collect(),
            notice: Item::new(one("notice")),
            picture: match ending {
                Ending::Breakfast => Backdrop::DoorMilk,
                Ending::TimePlease => Backdrop::DoorDawn,
                Ending::UnderNewManagement => Backdrop::Bar,
                Ending::LateEdition => Backdrop::DoorRain,
            },
            caption: one("caption"),
            quotes_heading: one("quotes"),
            quotes: quotes(memory).into_iter().chain(stock).take(QUOTES).collect(),
            column_heading: one("column"),
            column: memory.book.iter().filter_map(news).collect(),
        }
    }
}

/// How the poisoner said that it was done.
fn confession(glass: Character) -> &'static str {
    let scene = script::section(&format!("confession {}", glass.id()));
    let is_it = |entry: &&Entry| entry.speaker().is_some() && entry.needs(Condition::Glass);
    scene.iter().find(is_it).map_or("", |entry| entry.text)
}

/// The weightiest kindness and the weightiest injury, to two different people.
fn quotes(memory: &Memory) -> Vec<Quote> {
    let mut quotes: Vec<Quote> = Vec::new();
    for sign in [1, -1] {
        let is_new = |who| quotes.iter().all(|quote| quote.who != who);
        let fits = |&(_, who, deed): &(_, _, Deed)| deed.points().signum() == sign && is_new(who);
        let weightiest = memory.regards.deeds().filter(fits).max_by_key(|(.., deed)| deed.weight());
        quotes.extend(weightiest.and_then(|(_, who, deed)| {
            Some(Quote { who, text: punchline(remark_on(who, deed)?.text), label: deed.id() })
        }));
    }
    quotes
}

fn punchline(text: &str) -> &str {
    let starts = text.rmatch_indices(['.', '!', '?']).map(|(end, _)| text[end + 1..].trim_start());
    starts.into_iter().find(|rest| rest.len() >= SHORTEST_QUOTE).unwrap_or(text)
}
