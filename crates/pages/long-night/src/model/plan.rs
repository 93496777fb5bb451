//! The move that the player is putting together at a table.

use card_table::keys::Row;
use game_core::Seat;
use long_night::{Move, Slots, Table};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Selection {
    #[default]
    Nothing,
    Card(usize),
    /// PASS was pressed, and these cards are marked to go.
    Exchange(Slots),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub selection: Selection,
    /// The rival last aimed at. It lasts from turn to turn.
    pub aim: Option<Seat>,
}

impl Plan {
    /// Selects the card, or during a PASS marks or unmarks it.
    pub fn touch(&mut self, slot: usize) {
        self.selection = match self.selection {
            Selection::Exchange(slots) => Selection::Exchange(slots.toggled(slot)),
            Selection::Nothing | Selection::Card(_) => Selection::Card(slot),
        };
    }

    /// Sets up `action`, so that one press makes it.
    pub fn adopt(&mut self, action: Move) {
        if let Move::Play { slot, target } = action {
            *self = Self { selection: Selection::Card(slot), aim: target.or(self.aim) };
        } else if let Move::Pass(slots) = action {
            self.selection = Selection::Exchange(slots);
        }
    }

    pub fn slot(self) -> Option<usize> {
        if let Selection::Card(slot) = self.selection { Some(slot) } else { None }
    }

    pub fn is_passing(self) -> bool {
        matches!(self.selection, Selection::Exchange(_))
    }

    pub fn holds(self, slot: usize) -> bool {
        match self.selection {
            Selection::Nothing => false,
            Selection::Card(selected) => selected == slot,
            Selection::Exchange(slots) => slots.has(slot),
        }
    }

    /// What the keys pick from.
    pub fn row(self) -> Row {
        Row { is_marking: self.is_passing(), ..Row::hand(self.slot()) }
    }

    /// The rival aimed at while they are in, and otherwise the weakest.
    pub fn target(self, table: &Table) -> Option<Seat> {
        let aimed = self.aim.filter(|&aim| table.targets().any(|seat| seat == aim));
        aimed.or_else(|| table.targets().min_by_key(|&seat| table.standing(seat).hp))
    }
}
