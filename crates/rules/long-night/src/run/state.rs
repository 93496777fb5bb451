//! A run's state, and what the player may know of it.

use game_core::Seed;

use crate::numbers::OFFERS;
use crate::play::Luck;
use crate::{Charm, Chronicle, Ending, Kit, NightCard, Room, Route, Setup, Table};

#[derive(Clone, Debug, PartialEq)]
pub struct LongNight {
    pub(super) seed: Seed,
    pub(super) luck: Luck,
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
    pub chronicle: Chronicle,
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
