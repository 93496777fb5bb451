//! Fits the table to the stage: where it stands, how large, and what room the seats leave on it.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::Element;

/// The camera leans 25° off vertical, which shortens the table's depth by this much.
const TILT_COS: f32 = 0.9063;
const WIDEST_RING: f32 = 0.58;
const NARROWEST_RING: f32 = 0.3;
/// The free felt, as a radius, that a drink or three stacks of chips need.
const PROP_ROOM: f32 = 0.058;
const MOST_PROPS: usize = 4;
/// Above this many pixels the canvas is drawn smaller and stretched.
const MOST_PIXELS: f32 = 4_200_000.0;

/// Lengths are in CSS pixels, or in table radii from the table's centre where they say so.
#[derive(Clone, PartialEq)]
pub(super) struct Framing {
    size: [f32; 2],
    density: f32,
    centre: [f32; 2],
    radius: f32,
    /// In table radii.
    ring: f32,
    /// Free spots between seats, in table radii.
    pub(super) gaps: Vec<[f32; 2]>,
    pub(super) close_up: bool,
}

impl Framing {
    /// `None` while either element has no size.
    pub(super) fn measure(scene: &Element, stage: &Element, close_up: bool) -> Option<Self> {
        let (view, area) = (Area::of(scene), Area::of(stage));
        let ([view_width, view_height], [width, height]) = (view.size, area.size);
        if view_width * view_height * width * height == 0.0 {
            return None;
        }
        let radius = if close_up {
            (0.8 * height).min(0.95 * width).max(0.42 * width)
        } else if width > 0.9 * view_width {
            // Stacked above the sidebar: the table is cropped at the sides, never the seats.
            (0.6 * width).clamp(0.5 * height, 0.7 * height)
        } else {
            (0.4 * width).clamp(0.535 * height, 0.64 * height)
        };

        let cards = stage.query_selector_all(".mt-seat, [data-on-felt]").ok()?;
        let seats: Vec<Area> = (0..cards.length())
            .filter_map(|index| cards.item(index))
            .map(|card| Area::of(card.unchecked_ref()))
            .filter(|card| card.size[0] > 0.0)
            .map(|card| card.on_table(area.centre, radius))
            .collect();
        let clear = if close_up { WIDEST_RING } else { clearance(&seats, [0.0; 2]) };
        let most_density = (MOST_PIXELS / (view_width * view_height)).sqrt();
        Some(Self {
            size: view.size,
            density: (window().device_pixel_ratio() as f32).min(most_density),
            centre: [0, 1].map(|i| (area.centre[i] - view.centre[i] + view.size[i] / 2.0).round()),
            radius: radius.round(),
            ring: (rounded(clear) - 0.01).clamp(NARROWEST_RING, WIDEST_RING),
            gaps: gaps(&seats, height / 2.0 / radius / TILT_COS - PROP_ROOM),
            close_up,
        })
    }

    /// The canvas's size.
    pub(super) fn pixels(&self) -> [i32; 2] {
        self.size.map(|length| ((length * self.density).round() as i32).max(1))
    }

    /// The shaders' `camera`.
    pub(super) fn camera(&self) -> [f32; 4] {
        let ([x, y], [per_x, per_y]) = (self.centre, self.size.map(|length| 2.0 / length));
        [x * per_x - 1.0, 1.0 - y * per_y, self.radius * per_x, self.radius * per_y]
    }

    /// The shaders' `framing`.
    pub(super) fn uniform(&self) -> [f32; 4] {
        let vignette = if self.close_up { 0.62 } else { 0.22 };
        [self.ring, 1.0 / (self.radius * self.density), vignette, 0.0]
    }

    /// The custom properties that place the flat table and the ring's halo.
    pub(super) fn style(&self) -> String {
        let [x, y] = self.centre.map(|length| length as i32);
        let [table, ring] = [1.0, self.ring].map(|share| (share * self.radius).round() as i32);
        format!("--at:{x}px {y}px;--table:{table}px;--halo:{ring}px")
    }
}

struct Area {
    centre: [f32; 2],
    size: [f32; 2],
}

impl Area {
    fn of(element: &Element) -> Self {
        let rect = element.get_bounding_client_rect();
        let size = [rect.width() as f32, rect.height() as f32];
        Self { centre: [rect.x() as f32 + size[0] / 2.0, rect.y() as f32 + size[1] / 2.0], size }
    }

    /// The felt that this part of the screen covers, in table radii.
    fn on_table(&self, centre: [f32; 2], radius: f32) -> Self {
        let scale = [radius, -radius * TILT_COS];
        Self {
            centre: [0, 1].map(|i| (self.centre[i] - centre[i]) / scale[i]),
            size: [0, 1].map(|i| self.size[i] / scale[i].abs()),
        }
    }
}

/// The distance from `spot` to the nearest seat card.
fn clearance(seats: &[Area], spot: [f32; 2]) -> f32 {
    let distance = |seat: &Area| {
        length([0, 1].map(|i| ((spot[i] - seat.centre[i]).abs() - seat.size[i] / 2.0).max(0.0)))
    };
    seats.iter().map(distance).fold(1.0, f32::min)
}

/// A few spots for props, spread around the table, each the roomiest between two neighbours.
/// None is further up or down than `reach`, where the stage ends.
fn gaps(seats: &[Area], reach: f32) -> Vec<[f32; 2]> {
    let between = |index: usize| {
        let (from, to) = (seats[index].centre, seats[(index + 1) % seats.len()].centre);
        let (mut best, mut most_room) = (None, PROP_ROOM);
        for share in [0.35, 0.42, 0.5, 0.58, 0.65] {
            let toward = [0, 1].map(|i| from[i] + (to[i] - from[i]) * share);
            for radius in [0.765, 0.72] {
                let spot = toward.map(|part| rounded(part * radius / length(toward)));
                let room = rounded(clearance(seats, spot));
                if room > most_room && spot[1].abs() < reach {
                    (best, most_room) = (Some(spot), room);
                }
            }
        }
        best
    };
    let free: Vec<_> = (0..seats.len()).filter_map(between).collect();
    let count = free.len().min(MOST_PROPS);
    (0..count).map(|prop| free[(2 * prop + 1) * free.len() / (2 * count)]).collect()
}

fn length([x, y]: [f32; 2]) -> f32 {
    (x * x + y * y).sqrt()
}

/// To hundredths, so that measuring twice does not find a change that calls for a new bake.
fn rounded(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}
