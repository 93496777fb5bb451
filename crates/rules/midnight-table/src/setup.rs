//! What is chosen before the deal.

use std::ops::RangeInclusive;

use club::Company;
use game_core::{BadOption, Options};

use crate::Role;

/// The options `players` and `role`, and those of the [`Company`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    players: usize,
    /// The player's role, or none for a random deal.
    pub role: Option<Role>,
    pub company: Company,
}

impl Setup {
    pub const PLAYERS: RangeInclusive<usize> = 6..=10;

    /// A random deal for `players`, if there is a table of that size.
    pub fn new(players: usize) -> Option<Self> {
        Self::PLAYERS.contains(&players).then_some(Self { players, ..Self::default() })
    }

    pub const fn players(self) -> usize {
        self.players
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self { players: 8, role: None, company: Company::default() }
    }
}

fn role_choices() -> Vec<Option<Role>> {
    [&[None], &Role::ALL.map(Some)[..]].concat()
}

fn spell_role(role: Option<Role>) -> &'static str {
    role.map_or("random", Role::id)
}

impl Options for Setup {
    fn set(&mut self, name: &str, value: &str) -> Result<(), BadOption> {
        match name {
            "players" => {
                let (least, most) = Self::PLAYERS.into_inner();
                let bad = || BadOption::value("players", value, format!("from {least} to {most}"));
                self.players = value.parse().ok().and_then(Self::new).ok_or_else(bad)?.players;
            }
            "role" => {
                self.role = BadOption::choose("role", value, &role_choices(), spell_role)?;
            }
            // The other deck is a game of its own, which takes the setups that name it.
            "deck" if value.eq_ignore_ascii_case("standard") => {}
            "deck" => return Err(BadOption::value("deck", value, "standard or after-hours")),
            _ => self.company.set(name, value)?,
        }
        Ok(())
    }

    fn list(&self) -> Vec<(&'static str, String)> {
        let mut options =
            vec![("players", self.players.to_string()), ("role", spell_role(self.role).to_owned())];
        options.extend(self.company.list());
        options
    }

    fn values(name: &str) -> Vec<String> {
        match name {
            "players" => Self::PLAYERS.map(|players| players.to_string()).collect(),
            "role" => role_choices().into_iter().map(|role| spell_role(role).to_owned()).collect(),
            _ => Vec::new(),
        }
    }
}
