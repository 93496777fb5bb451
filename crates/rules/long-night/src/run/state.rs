//! A run's state, and what the player may know of it.

use super::offers::Dealer;
use crate::numbers::{OFFERS, TABLES};
use crate::play::Luck;
use crate::{
    Charm, Chronicle, Edition, Encounter, Ending, Kit, NightCard, Rival, Room, Route, Set, Setup,
    Table, Ware,
};

#[derive(Clone, Debug, PartialEq)]
pub struct LongNight {
    pub(super) dealer: Dealer,
    pub(super) luck: Luck,
    /// With the table's secrets in it.
    pub(crate) state: View,
}

/// All that the player may know of a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub setup: Setup,
    /// The table being chosen, played or paid for, from 1 to [`TABLES`].
    pub number: u32,
    pub phase: Phase,
    pub kit: Kit,
    /// The table in play. It stays through its prizes and the run's end, but not a choice of route.
    pub table: Option<Table>,
    pub chronicle: Chronicle,
    /// Those that the night deals from. The first edition has none.
    pub sets: Vec<Set>,
    /// This room's.
    pub host: Rival,
    /// A hint has been taken for the choice that is due.
    pub hinted: bool,
}

/// What is being chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Two tables, or the host alone.
    Routes(Vec<Route>),
    Playing,
    Cards([NightCard; OFFERS]),
    Favours {
        left: u32,
    },
    Charms([Charm; OFFERS]),
    Bar(Vec<Ware>),
    BackRoom(Encounter),
    Over(Ending),
}

impl View {
    pub fn room(&self) -> Room {
        self.setup.single.map_or(Room::of_table(self.number), |single| single.room)
    }

    /// Whether the night is one table, and no run.
    pub fn is_single(&self) -> bool {
        self.setup.single.is_some()
    }

    /// Whether winning this table wins the night.
    pub(crate) fn is_last_table(&self) -> bool {
        self.number == TABLES || self.is_single()
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Phase::Over(ending) = self.phase { Some(ending) } else { None }
    }

    /// Whether the run has gone far enough to add a level.
    pub fn earns_level(&self) -> bool {
        Room::of_table(self.number) > Room::House
    }

    pub fn has_chips(&self) -> bool {
        self.setup.edition == Edition::Second && !self.is_single()
    }

    /// The table, while it is the player's to play.
    pub fn playing(&self) -> Option<&Table> {
        self.table.as_ref().filter(|_| self.phase == Phase::Playing)
    }
}
