//! Where the table and the seats go, given the space that the HUD leaves.
//!
//! Lengths are in the art's own units, which are pixels on a 1440 by 900 screen, times a scale.

use game_core::Seat;

use super::geometry::{Area, Mark, Point, point};

/// The table's radii in its picture.
pub const TABLE_RADII: Point = point(545.0, 188.0);
/// From the top of the far rival's shield to the player's chin.
const SCENE_HEIGHT: f64 = 630.0;
/// Half of the smallest name plate, in pixels.
const HALF_PLATE: f64 = 43.0;

#[derive(Clone, Default, PartialEq)]
pub struct Layout {
    pub screen: Point,
    pub scale: f64,
    /// How much closer than usual the camera is to the room's far wall.
    pub zoom: f64,
    pub centre: Point,
    pub radii: Point,
    /// The middle of the felt's marking, where cards without a target land.
    pub marking: Point,
    /// The deck and the discards, where there is room for them.
    pub piles: Option<[Point; 2]>,
    pub spots: Vec<Spot>,
}

/// One seat's place.
#[derive(Clone, Copy, PartialEq)]
pub struct Spot {
    /// Where the chest meets the table.
    pub anchor: Point,
    pub scale: f64,
    /// 1 for a figure that looks right, and -1 for one that looks left.
    pub facing: f64,
    /// On the near side of the table, with no chair.
    pub in_front: bool,
    pub device: Point,
    /// Where the seat's set card lies on the felt.
    pub cards: Point,
}

impl Spot {
    /// The screen position of a point in the figure's picture.
    pub fn at(&self, x: f64, y: f64) -> Point {
        self.anchor + point(x * self.facing, y) * self.scale
    }

    /// The style that pins an element to the anchor, and tells it the figure's size.
    pub fn style(&self) -> String {
        let Point { x, y } = self.anchor;
        format!("left:{x:.0}px;top:{y:.0}px;--unit:{:.3}px", self.scale)
    }

    pub fn hands(&self) -> Point {
        self.at(28.0, -36.0)
    }

    /// Where effects strike. The cards hide the chest of the figure in front.
    fn heart(&self) -> Point {
        self.at(0.0, if self.in_front { -150.0 } else { -100.0 })
    }
}

impl Layout {
    /// A match: the figures stay inside `stage`, and the table may reach out beneath the panels.
    pub fn table(screen: Point, stage: Area, players: usize) -> Self {
        let width = if players == 2 { 520.0 } else { 650.0 };
        let scale = (stage.size.y / SCENE_HEIGHT).min(stage.size.x / width).max(0.2);
        let spare = stage.size.y - SCENE_HEIGHT * scale;
        let deeper = spare.clamp(0.0, 170.0 * scale);
        let radii = point(
            (TABLE_RADII.x * scale).min(screen.x * 0.53),
            TABLE_RADII.y * scale + deeper / 2.0,
        );
        let bottom = stage.corner + point(stage.size.x / 2.0, stage.size.y);
        let centre = bottom - point(0.0, radii.y + 10.0 * scale + (spare - deeper) * 0.3);
        let marking = centre - point(0.0, radii.y * 68.0 / TABLE_RADII.y);
        let mut layout =
            Self { screen, scale, zoom: 1.0, centre, radii, marking, ..Self::default() };

        let reach = (336.0 * scale).min(stage.size.x / 2.0 - (108.0 * scale).max(HALF_PLATE));
        let crowded = players == 4 && reach < 100.0 * scale + 95.0;
        let (left, right) = (layout.side(-reach), layout.side(reach));
        let (front, far) = (layout.front(), layout.far(crowded));
        layout.spots = match players {
            2 => vec![front, far],
            3 => vec![front, left, right],
            _ => vec![front, left, far, right],
        };
        let apart = point(radii.x * 0.21, 0.0);
        layout.piles = (!crowded).then_some([marking - apart, marking + apart]);
        layout
    }

    /// The title screen: a closer camera, with a figure on each side of `panel` if they fit.
    pub fn title(screen: Point, panel: Area) -> Self {
        let margin = panel.corner.x;
        let scale = (screen.y / 530.0).min(margin / 232.0).max(screen.y / 900.0);
        let radii = point(screen.x.max(screen.y) * 0.56, screen.y * 0.27);
        let centre = point(screen.x / 2.0, screen.y * 0.83);
        let mut layout =
            Self { screen, scale, zoom: 1.0, centre, radii, marking: centre, ..Self::default() };
        if margin > 170.0 * scale {
            layout.zoom = 1.55;
            let reach = (screen.x - margin) / 2.0;
            layout.spots = [-reach, reach].map(|offset| layout.side(offset)).into();
            let pile = |spot: &Spot| spot.at(64.0, 72.0);
            layout.piles = Some([pile(&layout.spots[0]), pile(&layout.spots[1])]);
            for spot in &mut layout.spots {
                spot.device = spot.at(-26.0, 92.0);
            }
        }
        layout
    }

    /// Where effects on `seat` happen.
    pub fn mark(&self, seat: Seat) -> Mark {
        self.spots.get(seat.index()).map_or(self.middle(), |spot| Mark {
            at: spot.heart(),
            floor: spot.anchor,
            scale: self.scale,
            facing: spot.facing,
        })
    }

    pub fn middle(&self) -> Mark {
        Mark::new(self.marking, self.scale)
    }

    /// The scale of devices and cards on the felt, which stay legible when the figures shrink.
    pub fn prop_scale(&self) -> f64 {
        (self.scale * 0.95).clamp(0.36, self.screen.y / 640.0 + 0.36)
    }

    /// Name plates hold text, so they stop shrinking before the scene does.
    fn plate(&self) -> Point {
        point(146.0, 42.0) * self.scale.max(0.62)
    }

    /// The player sits low, so that their head leaves the middle of the table in view.
    fn front(&self) -> Spot {
        let aside = point(self.radii.x * 0.62, self.radii.y * 0.38);
        Spot {
            anchor: self.centre + point(0.0, self.radii.y + 86.0 * self.scale),
            scale: self.scale * 1.08,
            facing: 1.0,
            in_front: true,
            device: self.centre + aside,
            cards: self.centre + point(-aside.x, aside.y),
        }
    }

    fn far(&self, crowded: bool) -> Spot {
        let anchor = self.centre - point(0.0, self.radii.y - 8.0 * self.scale);
        let (plate, prop) = (self.plate(), self.prop_scale());
        let (middle, aside) = if crowded {
            (30.0 * self.scale + plate.y + 20.0 * prop, 58.0 * self.scale + 40.0 * prop)
        } else {
            (52.0 * self.scale, plate.x / 2.0 + 62.0 * prop)
        };
        Spot {
            anchor,
            scale: self.scale * 0.95,
            facing: 1.0,
            in_front: false,
            device: anchor + point(-aside, middle),
            cards: anchor + point(0.0, 34.0 * self.scale + plate.y + 56.0 * prop),
        }
    }

    fn side(&self, offset: f64) -> Spot {
        let across = offset / self.radii.x;
        let edge = self.radii.y * (1.0 - across * across).sqrt();
        let anchor = self.centre + point(offset, 28.0 * self.scale - edge);
        let (facing, prop) = (-offset.signum(), self.prop_scale());
        let below = 34.0 * self.scale + self.plate().y + 40.0 * prop;
        Spot {
            anchor,
            scale: self.scale,
            facing,
            in_front: false,
            device: anchor + point(-24.0 * prop * facing, below),
            cards: anchor + point(100.0 * prop * facing, below + 18.0 * prop),
        }
    }
}
