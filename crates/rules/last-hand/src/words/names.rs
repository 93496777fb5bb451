//! Who sits where.

use club::Character::{Iris, Morrow, Vega};
use club::{Roster, Viewer};
use game_core::Seat;

use crate::View;

/// The usual table, as whoever sits in `seat` reads of it.
pub fn viewer(seat: Seat) -> Viewer {
    Viewer::at(seat, Roster::facing([Vega, Morrow, Iris])).in_capitals()
}

impl View {
    pub fn viewer(&self) -> Viewer {
        viewer(self.seat)
    }
}
