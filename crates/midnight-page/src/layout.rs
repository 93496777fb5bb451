//! Where the seats stand. The stylesheet turns these spots into pixels at any size.

use midnight_table::Setup;
use table::Seat;

/// A card's centre, from -100 to 100 across the stage, with `y` downward.
#[derive(Clone, Copy)]
pub(crate) struct Spot {
    pub(super) x: i32,
    y: i32,
}

/// The left half of each size of table, from the bottom up. Neighbours are 49 apart across or 78
/// down, which keeps the smallest screen's cards from touching and its corners free.
const LEFT_HALVES: [&[(i32, i32)]; 5] = [
    &[(0, 100), (-92, 48), (-92, -48), (0, -100)],
    &[(0, 100), (-68, 74), (-100, -18), (-42, -96)],
    &[(0, 100), (-66, 79), (-100, 0), (-66, -79), (0, -100)],
    &[(0, 100), (-51, 86), (-100, 32), (-90, -50), (-31, -98)],
    &[(0, 100), (-51, 84), (-100, 40), (-100, -40), (-51, -84), (0, -100)],
];

impl Spot {
    pub(super) fn of(seat: Seat, players: usize) -> Self {
        let half = LEFT_HALVES[players - Setup::PLAYERS.start()];
        match half.get(seat.index()) {
            Some(&(x, y)) => Self { x, y },
            None => {
                let (x, y) = half[players - seat.index()];
                Self { x: -x, y }
            }
        }
    }

    /// The spot moved out to where the setup panel doesn't cover it.
    pub(super) fn beside_panel(self) -> Self {
        if self.y.abs() > 90 {
            self
        } else {
            Self { x: self.x.signum() * self.x.abs().max(65), ..self }
        }
    }

    /// Whether the middle of the table lies beside the card, rather than above or below it.
    pub(super) fn is_at_side(self) -> bool {
        self.y.abs() < 65
    }

    fn inward(self) -> (i32, i32) {
        if self.is_at_side() { (-self.x.signum(), 0) } else { (0, -self.y.signum()) }
    }

    /// The style that puts an `mt-placed` element here.
    pub(super) fn style(self) -> String {
        let (Self { x, y }, (in_x, in_y)) = (self, self.inward());
        format!("--x:{x};--y:{y};--in-x:{in_x};--in-y:{in_y};")
    }

    /// The style that has a chip fly in from here.
    pub(super) fn origin_style(self) -> String {
        format!("--from-x:{};--from-y:{}", self.x, self.y)
    }

    /// An SVG path to `other` that leaves one card and meets the other through its tray.
    pub(super) fn thread_to(self, other: Self) -> String {
        const TO_TRAY: i32 = 26;
        let pull = ((self.x - other.x).abs() + (self.y - other.y).abs()) / 7;
        // The stage is wider than high, so the same distance takes more units downward.
        let point = |spot: Self, inward: i32| {
            let (in_x, in_y) = spot.inward();
            format!("{} {}", spot.x + in_x * inward, spot.y + in_y * inward * 3 / 2)
        };
        let (start, tray, end) = (point(self, 0), point(other, TO_TRAY), point(other, 0));
        let (leaving, arriving) = (point(self, TO_TRAY + pull), point(other, TO_TRAY + pull));
        format!("M{start}C{leaving} {arriving} {tray}L{end}")
    }
}
