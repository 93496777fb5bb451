//! The cards in play: the Mafia's roles, and the Town cards that every seat draws from.

use std::{fmt, iter};

use game_core::BadOption;

use crate::{Role, Side};

/// How many there are of each role. It displays as `detective,doctor,…`, a name for each card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deck([u8; Role::ALL.len()]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DeckFault {
    #[error("it has no Mafia")]
    NoMafia,
    #[error("it needs {} Town roles with a power, and has {has}", Deck::FEWEST_POWERS)]
    TooFewPowers { has: usize },
    #[error(
        "{players} seats need {players} Town cards, since the Mafia draw covers, and it has {has}"
    )]
    TooFewCards { players: usize, has: usize },
    #[error("it has too many of {}", .0.name())]
    TooMany(Role),
}

impl Deck {
    const FEWEST_POWERS: usize = 3;
    const MOST_TOWNSPEOPLE: usize = 7;

    /// The deck that is dealt unless the player brings their own.
    pub fn usual(players: usize) -> Self {
        let count = |role| match role {
            Role::Detective | Role::Doctor | Role::Reporter | Role::Bartender => 1,
            Role::Witness | Role::ExCon | Role::Coroner | Role::Godfather | Role::Forger => 1,
            Role::Lookout => u8::from(players >= 7),
            Role::Shadow | Role::Fixer => u8::from(players >= 8),
            Role::Vigilante => u8::from(players >= 9),
            Role::Townsperson => match players {
                ..=7 => 0,
                8 => 1,
                9 => 2,
                _ => 3,
            },
        };
        Self(Role::ALL.map(count))
    }

    /// How many of `role` a deck may hold.
    pub fn most(role: Role) -> usize {
        if role == Role::Townsperson { Self::MOST_TOWNSPEOPLE } else { 1 }
    }

    #[inline]
    pub fn count(self, role: Role) -> usize {
        self.0[role as usize].into()
    }

    #[inline]
    pub fn has(self, role: Role) -> bool {
        self.count(role) > 0
    }

    #[must_use]
    pub fn with(mut self, role: Role, count: usize) -> Self {
        self.0[role as usize] = count.try_into().unwrap_or(u8::MAX);
        self
    }

    /// Each role of `side` that it holds, once.
    pub fn roles(self, side: Side) -> impl Iterator<Item = Role> {
        Role::ALL.into_iter().filter(move |&role| role.side() == side && self.has(role))
    }

    /// Each card of `side`.
    pub fn cards(self, side: Side) -> impl Iterator<Item = Role> {
        self.roles(side).flat_map(move |role| iter::repeat_n(role, self.count(role)))
    }

    /// How many seats are Mafia.
    pub fn mafia(self) -> usize {
        self.cards(Side::Mafia).count()
    }

    /// Why it can't be dealt to `players`, if it can't.
    pub fn check(self, players: usize) -> Result<(), DeckFault> {
        let cards = self.cards(Side::Town).count();
        let powers = cards - self.count(Role::Townsperson);
        if let Some(role) = Role::ALL.into_iter().find(|&role| self.count(role) > Self::most(role))
        {
            Err(DeckFault::TooMany(role))
        } else if self.mafia() == 0 {
            Err(DeckFault::NoMafia)
        } else if powers < Self::FEWEST_POWERS {
            Err(DeckFault::TooFewPowers { has: powers })
        } else if cards < players {
            Err(DeckFault::TooFewCards { players, has: cards })
        } else {
            Ok(())
        }
    }

    /// With Townspeople added until each of `players` can draw a card.
    pub(crate) fn filled_for(self, players: usize) -> Self {
        let missing = players.saturating_sub(self.cards(Side::Town).count());
        self.with(Role::Townsperson, self.count(Role::Townsperson) + missing)
    }

    /// With `role` in it. A Mafia role takes the place of the last one, so that the sides stay as
    /// they were.
    pub(crate) fn including(self, role: Role) -> Self {
        match self.roles(Side::Mafia).last() {
            _ if self.has(role) => self,
            Some(last) if role.side() == Side::Mafia => self.with(last, 0).with(role, 1),
            _ => self.with(role, 1),
        }
    }

    pub(crate) fn read(text: &str) -> Result<Self, BadOption> {
        text.split(',').try_fold(Self([0; Role::ALL.len()]), |deck, name| {
            let role = BadOption::choose("cards", name.trim(), &Role::ALL, Role::id)?;
            Ok(deck.with(role, deck.count(role) + 1))
        })
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cards = self.cards(Side::Town).chain(self.cards(Side::Mafia));
        f.write_str(&cards.map(Role::id).collect::<Vec<_>>().join(","))
    }
}
