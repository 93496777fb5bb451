//! What is chosen before the deal.

use std::ops::RangeInclusive;

use club::Company;
use game_core::{BadOption, Options};

use crate::{Deck, DeckFault, Role};

/// The options `players`, `deck`, `role`, `cards` and `tip`, and those of the [`Company`]. Any of
/// their values go together: see [`Setup::deck`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    players: usize,
    /// The player's role, or none for a random deal.
    pub role: Option<Role>,
    pub company: Company,
    /// The player starts knowing which seats are Mafia, though not their roles.
    pub tip: bool,
    own_deck: Option<Deck>,
}

impl Setup {
    pub(crate) const DECK: &str = "after-hours";
    pub const PLAYERS: RangeInclusive<usize> = midnight_table::Setup::PLAYERS;

    /// A random deal of the usual deck for `players`, if there is a table of that size.
    pub fn new(players: usize) -> Option<Self> {
        Self::PLAYERS.contains(&players).then_some(Self { players, ..Self::default() })
    }

    pub const fn players(self) -> usize {
        self.players
    }

    pub const fn own_deck(self) -> Option<Deck> {
        self.own_deck
    }

    /// With a deck of the player's own, or the usual one for none.
    pub fn with_own_deck(self, own_deck: Option<Deck>) -> Result<Self, DeckFault> {
        own_deck.map_or(Ok(()), |deck| deck.check(self.players))?;
        Ok(Self { own_deck, ..self })
    }

    /// The deck that is dealt. It gains the player's chosen role if it lacks it, and Townspeople if
    /// it was made for a smaller table.
    pub fn deck(self) -> Deck {
        let deck = self.own_deck.unwrap_or_else(|| Deck::usual(self.players));
        self.role.map_or(deck, |role| deck.including(role)).filled_for(self.players)
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self { players: 8, role: None, company: Company::default(), tip: false, own_deck: None }
    }
}

const USUAL_CARDS: &str = "usual";

fn role_choices() -> Vec<Option<Role>> {
    [&[None], &Role::ALL.map(Some)[..]].concat()
}

fn spell_role(role: Option<Role>) -> &'static str {
    role.map_or("random", Role::id)
}

impl Options for Setup {
    fn set(&mut self, name: &str, value: &str) -> Result<(), BadOption> {
        let (least, most) = Self::PLAYERS.into_inner();
        match name {
            "players" => {
                let bad = || BadOption::value("players", value, format!("from {least} to {most}"));
                self.players = value.parse().ok().and_then(Self::new).ok_or_else(bad)?.players;
            }
            "deck" if value.eq_ignore_ascii_case(Self::DECK) => {}
            "deck" => return Err(BadOption::value("deck", value, "standard or after-hours")),
            "role" => self.role = BadOption::choose("role", value, &role_choices(), spell_role)?,
            "cards" if value.eq_ignore_ascii_case(USUAL_CARDS) => self.own_deck = None,
            "cards" => {
                let deck = Deck::read(value)?;
                deck.check(least).map_err(|fault| {
                    BadOption::value(
                        "cards",
                        value,
                        format!("a deck that can be played, but {fault}"),
                    )
                })?;
                self.own_deck = Some(deck);
            }
            "tip" => self.tip = BadOption::yes_or_no("tip", value)?,
            _ => self.company.set(name, value)?,
        }
        Ok(())
    }

    fn list(&self) -> Vec<(&'static str, String)> {
        let mut options = vec![
            ("players", self.players.to_string()),
            ("deck", Self::DECK.to_owned()),
            ("role", spell_role(self.role).to_owned()),
        ];
        options.extend(self.own_deck.map(|deck| ("cards", deck.to_string())));
        options.extend(self.tip.then(|| ("tip", "yes".to_owned())));
        options.extend(self.company.list());
        options
    }

    fn values(name: &str) -> Vec<String> {
        match name {
            "players" => Self::PLAYERS.map(|players| players.to_string()).collect(),
            "deck" => vec![Self::DECK.to_owned()],
            "role" => role_choices().into_iter().map(|role| spell_role(role).to_owned()).collect(),
            "cards" => vec![USUAL_CARDS.to_owned(), Deck::usual(10).to_string()],
            _ => Vec::new(),
        }
    }
}
