//! A whole run: four rooms, each of two tables and then its host.
//!
//! HP, the deck and the charms carry over. Before each table the player picks a route, and after it
//! a card and the route's prize. At 0 HP the run ends.

mod choices;
mod game;
pub(crate) mod offers;
mod story;

use game_core::Seed;
use serde::Serialize;

pub use offers::{Guest, Prize, Route};
pub use story::{Blow, Memory, Story, Visit};

use crate::numbers::OFFERS;
use crate::play::Luck;
use crate::{Cause, Charm, Charms, NightCard, Rival, Room, Setup, Table};

#[derive(Clone, Debug, PartialEq)]
pub struct LongNight {
    seed: Seed,
    luck: Luck,
    /// With the table's secrets in it.
    pub(crate) state: View,
}

/// All that the player may know of a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub setup: Setup,
    /// The table being chosen, played or paid for, from 1 to [`crate::numbers::TABLES`].
    pub number: u32,
    pub phase: Phase,
    pub kit: Kit,
    /// The table in play. It stays through its prizes and the run's end, but not a choice of route.
    pub table: Option<Table>,
    pub story: Story,
}

/// What the player carries from table to table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kit {
    pub hp: u32,
    /// Always sorted.
    pub deck: Vec<NightCard>,
    pub charms: Charms,
}

/// What is being chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A favour table and a charm table, or the host alone.
    Routes(Vec<Route>),
    Playing,
    Cards([NightCard; OFFERS]),
    Favours {
        left: u32,
    },
    Charms([Charm; OFFERS]),
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "result", rename_all = "snake_case")]
pub enum Ending {
    Won,
    /// The last blow. It is `by` nobody if it was the tab.
    Lost {
        by: Option<Rival>,
        cause: Cause,
        amount: u32,
    },
    GaveUp,
}

impl View {
    pub fn room(&self) -> Room {
        Room::of_table(self.number)
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Phase::Over(ending) = self.phase { Some(ending) } else { None }
    }

    /// The table, while it is the player's to play.
    pub fn playing(&self) -> Option<&Table> {
        self.table.as_ref().filter(|_| self.phase == Phase::Playing)
    }
}
