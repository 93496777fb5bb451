//! Where the seats stand. The stylesheet turns these spots into pixels at any size.

use club::{Character, Viewer};
use game_core::{Seat, Seats};

/// Who sits where on screen: the viewer at the bottom, and the rest clockwise from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating {
    pub viewer: Viewer,
    /// From five to ten.
    pub players: usize,
}

impl Seating {
    pub fn seats(self) -> Seats {
        Seats::all(self.players)
    }

    pub fn who(self, seat: Seat) -> Character {
        self.viewer.roster[seat]
    }

    /// How many places clockwise from the bottom `seat` is.
    pub fn place(self, seat: Seat) -> usize {
        (seat.index() + self.players - self.viewer.seat.map_or(0, Seat::index)) % self.players
    }

    pub fn spot(self, seat: Seat) -> Spot {
        Spot::of(self.place(seat), self.players)
    }
}

/// From -100 to 100 across the stage, and the same downward.
type Point = (i32, i32);

/// A card's centre: on a ring, and on a small stage in four rows that leave the middle free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    ring: Point,
    rows: Point,
}

const FEWEST_SEATS: usize = 5;

/// The left half of each size of table, from the bottom up.
const RINGS: [&[Point]; 6] = [
    &[(0, 100), (-100, 22), (-54, -90)],
    &[(0, 100), (-92, 48), (-92, -48), (0, -100)],
    &[(0, 100), (-68, 74), (-100, -18), (-42, -96)],
    &[(0, 100), (-66, 79), (-100, 0), (-66, -79), (0, -100)],
    &[(0, 100), (-51, 86), (-100, 32), (-90, -50), (-31, -98)],
    &[(0, 100), (-51, 84), (-100, 40), (-100, -40), (-51, -84), (0, -100)],
];
const ROWS: [&[Point]; 6] = [
    &[(0, 100), (-100, 10), (-42, -100)],
    &[(0, 100), (-100, 36), (-100, -36), (0, -100)],
    &[(0, 100), (-100, 34), (-100, -34), (-36, -100)],
    &[(0, 100), (-64, 100), (-100, 0), (-64, -100), (0, -100)],
    &[(0, 100), (-64, 100), (-100, 33), (-100, -33), (-36, -100)],
    &[(0, 100), (-64, 100), (-100, 33), (-100, -33), (-64, -100), (0, -100)],
];

impl Spot {
    fn of(place: usize, players: usize) -> Self {
        let find = |halves: [&[Point]; 6]| {
            let half = halves[players - FEWEST_SEATS];
            half.get(place).copied().unwrap_or_else(|| {
                let (x, y) = half[players - place];
                (-x, y)
            })
        };
        Self { ring: find(RINGS), rows: find(ROWS) }
    }

    /// The spot moved out to where the setup panel doesn't cover it.
    pub fn beside_panel(self) -> Self {
        let (x, y) = self.ring;
        if y.abs() > 90 { self } else { Self { ring: (x.signum() * x.abs().max(68), y), ..self } }
    }

    /// Whether the card lies above or below the middle of the table.
    pub fn is_central(self) -> bool {
        self.ring.0.abs() < 60
    }

    /// Whether the card lies further left than `other`.
    pub fn is_left_of(self, other: Self) -> bool {
        self.ring.0 < other.ring.0
    }

    /// The style that puts an `mt-placed` element here.
    pub fn style(self) -> String {
        let Self { ring: (x, y), rows: (row_x, row_y) } = self;
        format!("--ring-x:{x};--ring-y:{y};--row-x:{row_x};--row-y:{row_y};")
    }

    /// Where the seat's chip lies: on the felt, to one side of the threads that arrive.
    pub fn chip(self) -> Self {
        let inward = match self.ring {
            (0, _) => 20,
            // Clear of the counters on a card's top edge.
            (_, 65..) => 27,
            _ => 23,
        };
        Self { ring: self.on_felt(inward, 11), ..self }
    }

    /// An SVG path from this seat's chip to the edge of `other`'s card.
    pub fn thread_to(self, other: Self) -> String {
        const TO_EDGE: i32 = 20;
        let pull = ((self.ring.0 - other.ring.0).abs() + (self.ring.1 - other.ring.1).abs()) / 8;
        let [start, leaving, arriving, end] = [
            self.chip().ring,
            self.on_felt(23 + pull, 11),
            other.on_felt(TO_EDGE + 8 + pull, -4),
            other.on_felt(TO_EDGE, -4),
        ]
        .map(|(x, y)| format!("{x} {y}"));
        format!("M{start}C{leaving} {arriving} {end}")
    }

    /// A point toward the middle of the table, and along the card's edge.
    fn on_felt(self, inward: i32, along: i32) -> Point {
        let (x, y) = self.ring;
        // The stage is wider than high, so the same distance takes more units downward.
        if y.abs() < 65 {
            (x - x.signum() * inward, y - x.signum() * along * 3 / 2)
        } else {
            let outward = if x == 0 { -y.signum() * 2 } else { x.signum() };
            (x + outward * along, y - y.signum() * inward * 3 / 2)
        }
    }
}

#[cfg(test)]
mod tests {
    use club::Roster;

    use super::*;

    #[test]
    fn whoever_is_looking_sits_at_the_bottom_with_the_next_seat_on_their_left() {
        for players in 5..=Seat::LIMIT {
            for seat in Seats::all(players) {
                let seating = Seating { viewer: Viewer::at(seat, Roster::REGULARS), players };
                let next = Seat::new((seat.index() + 1) % players);
                assert_eq!(seating.spot(seat).ring, (0, 100));
                assert!(seating.spot(next).is_left_of(seating.spot(seat)));
            }
        }
    }
}
