//! The room and the table, joined in one cached layer, and the particles that drift in the room.

use web_sys::HtmlCanvasElement;

use crate::canvas::brush::{Brush, GLOW, Placing, SPARK};
use crate::canvas::gallery::{self, Order, PLAIN};
use crate::geometry::{Point, cycle, point, scatter, swell, wave};
use crate::layout::Layout;
use crate::room::Room;

const NIGHT: &str = "#0a0a18";
const TABLE: &str = "last-hand/table";

pub(super) struct Backdrop {
    canvas: HtmlCanvasElement,
    /// The room in the layer, and the densities of its two pictures.
    painted: Option<(Room, Point, Option<Point>)>,
}

impl Backdrop {
    pub(super) fn new() -> Self {
        Self { canvas: gallery::new_canvas(), painted: None }
    }

    pub(super) fn orders(room: Room, layout: &Layout, ratio: f64) -> Vec<Order> {
        // A room drawn coarsely is soft, as if out of focus, and quick to draw at any size.
        let soft = Order::new(&room.picture(), PLAIN, (layout.room.1 * ratio).min(1.1));
        let table = |(_, scale): (_, Point)| Order {
            name: TABLE.into(),
            tint: PLAIN,
            density: scale * ratio,
        };
        [soft].into_iter().chain(layout.felt().map(table)).collect()
    }

    pub(super) fn reset(&mut self, pixels: Point) {
        self.canvas.set_width(pixels.x.round() as u32);
        self.canvas.set_height(pixels.y.round() as u32);
        self.painted = None;
    }

    /// Sizes and covers `screen`. While the room or the table is still to be made, it leaves the
    /// last frame alone and returns none.
    pub(super) fn draw(
        &mut self,
        brush: &Brush,
        screen: &HtmlCanvasElement,
        room: Room,
        layout: &Layout,
    ) -> Option<()> {
        let table =
            if layout.felt().is_some() { Some(gallery::density(TABLE, PLAIN)?) } else { None };
        let made = (room, gallery::density(&room.picture(), PLAIN)?, table);
        if self.painted.replace(made) != Some(made) {
            screen.set_width(self.canvas.width());
            screen.set_height(self.canvas.height());
            let context = &gallery::context_of(&self.canvas)?;
            paint(&Brush::new(context, brush.ratio), room, layout);
        }
        brush.place(Placing::new(Point::default(), 1.0 / brush.ratio));
        brush.context.draw_image_with_html_canvas_element(&self.canvas, 0.0, 0.0).ok()
    }
}

fn paint(brush: &Brush, room: Room, layout: &Layout) {
    let (screen, (corner, scale)) = (layout.screen, layout.room);
    brush.shape(
        NIGHT,
        &[Point::default(), point(screen.x, 0.0), screen, point(0.0, screen.y)],
        1.0,
    );
    brush.picture(&room.picture(), PLAIN, Placing::new(corner, scale));
    vignette(brush, screen);
    if let Some((corner, scale)) = layout.felt() {
        brush.picture(TABLE, PLAIN, Placing { scale, ..Placing::new(corner, 1.0) });
    }
}

fn vignette(brush: &Brush, screen: Point) {
    let context = brush.context;
    brush.place(Placing { scale: screen, ..Placing::new(Point::default(), 1.0) });
    if let Ok(gradient) = context.create_radial_gradient(0.5, 0.36, 0.25, 0.5, 0.4, 0.75) {
        _ = gradient.add_color_stop(0.0, "#04050d10");
        _ = gradient.add_color_stop(1.0, "#04050dc8");
        context.set_fill_style_canvas_gradient(&gradient);
        context.fill_rect(0.0, 0.0, 1.0, 1.0);
    }
}

/// What moves far away: stars, soft lights, rain or glitter.
pub(super) fn draw_distance(brush: &Brush, room: Room, layout: &Layout, seconds: f64) {
    let sky = point(layout.screen.x, layout.centre.y - layout.radii.y * 0.6);
    let size = layout.room.1;
    for index in 0..20 {
        let [x, y, phase, weight] = scatter(index);
        let life = cycle(seconds / (3.0 + 5.0 * weight) + phase);
        let at = point(x * sky.x, y * sky.y);
        let tint = room.lights()[index as usize % 2];
        let (name, drift, radius, alpha) = match room {
            Room::Space => (SPARK, point(-14.0, 0.0), 4.0 + 9.0 * weight, 1.0),
            Room::House => (GLOW, point(10.0, -26.0), 16.0 + 30.0 * weight, 0.4),
            Room::Cafe => (GLOW, point(6.0, -60.0), 8.0 + 16.0 * weight, 0.5),
            Room::Casino => (SPARK, point(0.0, 70.0), 4.0 + 7.0 * weight, 0.9),
        };
        brush.light(name, tint, at + drift * (life * size), radius * size, alpha * swell(life));
    }
    let streak = cycle(seconds / 11.0) * 14.0;
    if room == Room::Space && streak < 1.0 {
        let [x, y, ..] = scatter((seconds / 11.0) as u32);
        let along = |t: f64| point(x * sky.x, y * sky.y / 2.0) + point(-300.0, 90.0) * (t * size);
        brush.line("#d8f6ff", &[along(streak * 0.6), along(streak)], 1.5, swell(streak) * 0.8);
    }
}

/// Dust that rises through the light in front of everything.
pub(super) fn draw_dust(brush: &Brush, room: Room, layout: &Layout, seconds: f64) {
    for index in 100..126 {
        let [x, y, phase, weight] = scatter(index);
        let life = cycle(seconds / (9.0 + 8.0 * weight) + phase);
        let at = point(
            (x + wave(life + phase) * 0.012) * layout.screen.x,
            (y + 0.1 - life * 0.2) * layout.screen.y,
        );
        let radius = (4.0 + 5.0 * weight) * layout.room.1;
        brush.light(GLOW, room.lights()[0], at, radius, swell(life) * 0.7);
    }
}
