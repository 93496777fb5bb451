//! A table on offer: who sits there, and what it pays.

use serde::Serialize;

use crate::content::Count;
use crate::numbers::{self, CROWDS, Terms, WAGER};
use crate::{Card, Charm, Charms, NightCard, Rival, Room, Setup, Wager};

/// What a table pays, besides a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Prize {
    Favour,
    Charm,
    /// A charm, and healing.
    Host,
    Purse,
    BackRoom,
}

impl Prize {
    pub const ALL: [Self; 5] = [Self::Favour, Self::Charm, Self::Host, Self::Purse, Self::BackRoom];

    pub const fn id(self) -> &'static str {
        ["favour", "charm", "host", "purse", "back-room"][self as usize]
    }

    /// What winning such a table heals.
    pub fn healing(self, setup: Setup) -> u32 {
        if self == Self::Host { setup.terms().host_healing } else { setup.terms().table_healing }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub prize: Prize,
    /// From seat 1 on.
    pub guests: Vec<Guest>,
    pub wager: Option<Wager>,
}

/// A rival, as strong as they are at one table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guest {
    pub rival: Rival,
    pub hp: u32,
    /// In percent.
    pub power: u32,
}

impl Guest {
    /// `rival` in `room`, as one of `crowd` rivals.
    pub(crate) fn new(rival: Rival, room: Room, crowd: usize, terms: &Terms) -> Self {
        let (strength, share) =
            (numbers::room(room)[usize::from(rival.is_host())], CROWDS[crowd - 1]);
        let hp = strength.hp * rival.row().build * share.hp * terms.hp / 1_000_000;
        let power = strength.power * share.power * terms.power / 10_000;
        let climbed = |number, climb| number * (100 + climb * room as u32) / 100;
        Self { rival, hp: climbed(hp, terms.climb.hp), power: climbed(power, terms.climb.power) }
    }

    /// As strong as they are once `wager` is laid.
    pub(crate) fn under(self, wager: Wager, room: Room) -> Self {
        let raise = if wager.row().count == Count::Power { wager.goal(room) } else { 0 };
        Self { power: self.power * (100 + raise) / 100, ..self }
    }
}

impl Wager {
    /// False if the deck lacks the very cards that would lose it.
    pub(super) fn is_a_test_of(self, deck: &[NightCard], room: Room) -> bool {
        let holds = |card| deck.iter().any(|held| held.card() == Some(card));
        match self.row().count {
            Count::Attacks => holds(Card::Attack),
            Count::Types => {
                NightCard::TYPES.into_iter().filter(|&it| holds(it)).count() as u32
                    > self.goal(room)
            }
            _ => true,
        }
    }

    /// The chips that come back if it is won, those laid included.
    pub fn payout(self, charms: Charms) -> u32 {
        WAGER + WAGER * self.row().odds * charms.number(Charm::BookiesPencil).max(1)
    }
}
