//! Where the room, the table and the seats go, given the frame that the HUD leaves them.
//!
//! Lengths are in the art's own units, which are pixels on a 1440 by 900 screen, times a scale.

use game_core::Seat;

use crate::geometry::{Area, Mark, Point, point};

const ROOM_SIZE: Point = point(1440.0, 900.0);
/// The width of the middle of a room, which has its lamps and lights.
const MOTIFS_WIDTH: f64 = 780.0;
const TABLE_RADII: Point = point(545.0, 188.0);
/// The table's centre, in the pictures of both the room and the table.
const TABLE_CENTRE: Point = point(720.0, 492.0);
/// From the top of the far rival's shield to the player's collar.
const TABLE_HEIGHT: f64 = 645.0;
/// Half of the smallest name plate, in pixels.
const HALF_PLATE: f64 = 43.0;

#[derive(Clone, Default, PartialEq)]
pub struct Layout {
    pub screen: Point,
    /// The size of a figure.
    pub scale: f64,
    /// Where the room's picture begins, and its scale.
    pub room: (Point, f64),
    /// The middle of the table, where cards without a target land.
    pub centre: Point,
    /// Zero where there is no table.
    pub radii: Point,
    /// The deck and the discards, where there is room for them.
    pub piles: Option<[Point; 2]>,
    /// By seat.
    pub spots: Vec<Spot>,
}

/// One seat's place.
#[derive(Clone, Copy, PartialEq)]
pub struct Spot {
    /// Where the chest meets the table.
    pub anchor: Point,
    /// Zero where there is no room for the figure.
    pub scale: f64,
    pub side: Side,
    /// Where the seat's device and its set card lie, at a table that shows them.
    pub props: Option<[Point; 2]>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    /// The viewer's, with no chair.
    Front,
    Left,
    Far,
    Right,
}

impl Spot {
    pub fn is_in_front(&self) -> bool {
        self.side == Side::Front
    }

    /// 1 for a figure that looks right, and -1 for one that looks left.
    pub fn facing(&self) -> f64 {
        if self.side == Side::Right { -1.0 } else { 1.0 }
    }

    /// The screen position of a point in the figure's picture.
    pub fn at(&self, x: f64, y: f64) -> Point {
        self.anchor + point(x * self.facing(), y) * self.scale
    }

    /// Where effects strike. The HUD hides the chest of the figure in front.
    fn heart(&self) -> Point {
        self.at(0.0, if self.is_in_front() { -150.0 } else { -100.0 })
    }
}

impl Layout {
    /// Only the room, covering the screen.
    pub fn empty(screen: Point) -> Self {
        let scale = (screen.x / ROOM_SIZE.x).max(screen.y / ROOM_SIZE.y);
        let room = ((screen - ROOM_SIZE * scale) * 0.5, scale);
        Self {
            screen,
            scale: screen.y / ROOM_SIZE.y,
            room,
            centre: screen * 0.5,
            ..Self::default()
        }
    }

    /// A match, from the viewer's chair. The figures stay inside `frame`, and the table may reach
    /// out beneath the panels.
    pub fn table(screen: Point, frame: Area, players: usize, viewer: Seat) -> Self {
        let widest = frame.size.x / if players == 2 { 520.0 } else { 650.0 };
        let below = plate((frame.size.y / TABLE_HEIGHT).min(widest)).y + 8.0;
        let height = frame.size.y - below;
        let scale = (height / TABLE_HEIGHT).min(widest).max(0.2);
        let spare = height - TABLE_HEIGHT * scale;
        let deeper = (spare * 0.6).clamp(0.0, 170.0 * scale);
        // Plates stop shrinking, so a low table stays wide enough for three of them.
        let breadth = scale.max(0.32);
        let radii = point(
            (TABLE_RADII.x * breadth).min(screen.x * 0.53),
            TABLE_RADII.y * scale + deeper / 2.0,
        );
        let centre = frame.corner + point(frame.size.x / 2.0, height - radii.y - 25.0 * scale);
        let mut layout = Self { scale, centre, radii, ..Self::empty(screen) };
        if screen.x < screen.y {
            // Upright, the panels would hide the room's lights, so it hangs from beneath them.
            let scale = screen.x / MOTIFS_WIDTH;
            let left = (screen.x - ROOM_SIZE.x * scale) / 2.0;
            layout.room = (point(left, frame.corner.y - 20.0 * scale), scale);
        } else {
            layout.frame_room(1.0);
        }

        let reach = (336.0 * breadth).min(frame.size.x / 2.0 - (108.0 * scale).max(HALF_PLATE));
        let crowded = players == 4 && reach < 100.0 * scale + 95.0;
        let (left, right) = (layout.side(-reach), layout.side(reach));
        let (front, far) = (layout.front(), layout.far(crowded));
        layout.spots = match players {
            2 => vec![front, far],
            3 => vec![front, left, right],
            _ => vec![front, left, far, right],
        };
        layout.spots.rotate_right(viewer.index());
        let apart = point(radii.x * 0.21, 0.0);
        layout.piles = (!crowded).then_some([centre - apart, centre + apart]);
        layout
    }

    /// The title screen: a closer camera, with a figure on each side of `panel` if they fit.
    pub fn title(screen: Point, panel: Area) -> Self {
        let margin = panel.corner.x;
        let scale = (screen.y / 530.0).min(margin / 232.0).max(screen.y / 900.0);
        let radii = point(screen.x.max(screen.y) * 0.56, screen.y * 0.27);
        let centre = point(screen.x / 2.0, screen.y * 0.83);
        let mut layout = Self { scale, centre, radii, ..Self::empty(screen) };
        if margin > 170.0 * scale {
            layout.frame_room(1.55);
            let reach = (screen.x - margin) / 2.0;
            let spots = [-reach, reach].map(|offset| layout.side(offset));
            layout.piles = Some(spots.map(|spot| spot.at(64.0, 72.0)));
            let with_device = |spot: Spot| Spot { props: Some([spot.at(-26.0, 92.0); 2]), ..spot };
            layout.spots = spots.map(with_device).into();
        }
        layout
    }

    /// `count` figures in equal columns of `frame`, whose foot is on the felt.
    pub fn row(screen: Point, frame: Area, count: usize) -> Self {
        let column = frame.size.x / count as f64;
        let scale = (frame.size.y / 300.0).min(column / 196.0).max(0.1);
        let width = (700.0 * scale).min((screen.x * 0.43).max(frame.size.x * 1.05));
        let radii = point(width.max(frame.size.x * 0.7), (205.0 * scale).max(screen.y * 0.16));
        let centre =
            frame.corner + point(frame.size.x / 2.0, frame.size.y - 66.0 * scale + radii.y);
        let mut layout = Self { scale, centre, radii, ..Self::empty(screen) };
        let spot = |place: usize| Spot {
            anchor: layout.edge((place as f64 + 0.5) * column - frame.size.x / 2.0, 12.0),
            scale,
            side: if place > 0 && place == count - 1 { Side::Right } else { Side::Far },
            props: None,
        };
        layout.spots = (0..count).map(spot).collect();
        layout
    }

    /// Adds the viewer's own figure, standing in `corner`, away from the table.
    #[must_use]
    pub fn with_viewer(mut self, viewer: Seat, Area { corner, size }: Area) -> Self {
        let (anchor, scale) = (corner + point(size.x / 2.0, size.y), size.y / 290.0);
        self.spots.insert(viewer.index(), Spot { anchor, scale, side: Side::Front, props: None });
        self
    }

    /// Where effects on `seat` happen.
    pub fn mark(&self, seat: Seat) -> Mark {
        self.spots.get(seat.index()).map_or(self.middle(), |spot| Mark {
            at: spot.heart(),
            floor: spot.anchor,
            scale: self.scale,
            facing: spot.facing(),
        })
    }

    pub fn middle(&self) -> Mark {
        Mark::new(self.centre, self.scale)
    }

    /// Where the table's picture begins, and how it is stretched. None without a table.
    pub fn felt(&self) -> Option<(Point, Point)> {
        let scale = point(self.radii.x / TABLE_RADII.x, self.radii.y / TABLE_RADII.y);
        let corner = self.centre - point(TABLE_CENTRE.x * scale.x, TABLE_CENTRE.y * scale.y);
        (self.radii.x > 0.0).then_some((corner, scale))
    }

    /// The scale of devices and cards on the felt, which stay legible when the figures shrink.
    pub fn prop_scale(&self) -> f64 {
        (self.scale * 0.95).clamp(0.36, self.screen.y / 640.0 + 0.36)
    }

    /// Brings the room `zoom` times closer, and its floor as near to the table as it can come.
    fn frame_room(&mut self, zoom: f64) {
        let scale = self.room.1 * zoom;
        let overhang = self.screen - ROOM_SIZE * scale;
        let top = (self.centre.y - TABLE_CENTRE.y * scale).min(0.0).max(overhang.y);
        self.room = (point(overhang.x / 2.0, top), scale);
    }

    /// A point `offset` to the right of the middle, and `inset` units within the table's far edge.
    fn edge(&self, offset: f64, inset: f64) -> Point {
        let across = offset / self.radii.x;
        let depth = self.radii.y * (1.0 - across * across).sqrt();
        self.centre + point(offset, inset * self.scale - depth)
    }

    /// The viewer sits low, so that their head leaves the middle of the table in view.
    fn front(&self) -> Spot {
        let aside = point(105.0 * self.scale + 62.0 * self.prop_scale(), self.radii.y * 0.6);
        Spot {
            anchor: self.centre + point(0.0, self.radii.y + 96.0 * self.scale),
            scale: self.scale * 1.08,
            side: Side::Front,
            props: Some([self.centre + aside, self.centre + point(-aside.x, aside.y)]),
        }
    }

    fn far(&self, crowded: bool) -> Spot {
        let (anchor, plate, prop) = (self.edge(0.0, 8.0), plate(self.scale), self.prop_scale());
        let below = 32.0 * self.scale + plate.y;
        let props = if crowded {
            [point(0.0, below + 28.0 * prop), point(0.0, below + 104.0 * prop)]
        } else {
            [
                point(-plate.x / 2.0 - 62.0 * prop, 52.0 * self.scale),
                point(0.0, below + 56.0 * prop),
            ]
        };
        let props = Some(props.map(|offset| anchor + offset));
        Spot { anchor, scale: self.scale * 0.95, side: Side::Far, props }
    }

    fn side(&self, offset: f64) -> Spot {
        let (anchor, prop) = (self.edge(offset, 28.0), self.prop_scale());
        let (side, inward) = if offset < 0.0 { (Side::Left, prop) } else { (Side::Right, -prop) };
        let below = 34.0 * self.scale + plate(self.scale).y + 40.0 * prop;
        let props = [point(-24.0 * inward, below), point(100.0 * inward, below + 18.0 * prop)];
        Spot { anchor, scale: self.scale, side, props: Some(props.map(|offset| anchor + offset)) }
    }
}

/// Name plates hold text, so they stop shrinking before the figures do.
fn plate(scale: f64) -> Point {
    point(146.0, 42.0) * scale.max(0.62)
}
